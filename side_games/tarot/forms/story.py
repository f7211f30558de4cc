from typing import Any

from campaigns.forms.base import EditForm, MoveForm, Name, Number, RowField, Text, offer_rows
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.web.guard import Request
from side_games.tarot.forms.fields import ParticipantsField, RealCard, offer_participants
from side_games.tarot.models import Deathblow, Participant, Petition
from side_games.tarot.models.story import LONGEST_SPEECH, SPREAD_FIELDS
from side_games.tarot.queries import party
from side_games.tarot.rules.cards import SPREAD


class DeathblowForm(MoveForm):
    striker = RowField(label="Who strikes", required=False)

    def __init__(self, request: Request, target: Participant) -> None:
        super().__init__(request)
        strikers = (each for each in party.played_by(self.viewer) if each != target)
        no_striker = "A danger of the GM's" if self.viewer.is_gm else ""
        offer_rows(self, "striker", strikers, no_striker)
        self.fields["striker"].required = not self.viewer.is_gm


class LastWordsForm(MoveForm):
    shift = Name(
        label="Archetype shift", required=False, help_text="Who you would become, if someone joins you."
    )
    words = Text(LONGEST_SPEECH, 3, label="Last words", help_text="Leave this empty if you said them aloud.")


class ShiftForm(MoveForm):
    joiner = RowField(label="Who joins")
    archetype = Name(
        label="New archetype", required=False, help_text="Left empty, it is the one that was offered."
    )

    def __init__(self, request: Request, blow: Deathblow) -> None:
        super().__init__(request)
        offer_rows(
            self, "joiner", (each for each in party.played_by(self.viewer) if each.pk != blow.target_id)
        )


class ExcursionForm(MoveForm):
    name = Name(label="Where to")
    driver = Name(
        label="Driver", initial="The embassy's driver", help_text="Nobody leaves without an escort."
    )
    travellers = ParticipantsField(label="Who goes")
    segments = Number(FEWEST_SEGMENTS, MOST_SEGMENTS, required=True, initial=4, label="Segments on the clock")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_participants(self, "travellers", party.present(self.viewer))


class PetitionForm(MoveForm):
    participant = RowField(label="Who asks")
    wish = Text(LONGEST_SPEECH, label="What should happen", required=True)
    involved = ParticipantsField(
        label="Who else is involved", required=False, help_text="They will see it once it is answered."
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "participant", party.played_by(self.viewer))
        offer_participants(self, "involved", party.present(self.viewer))


class SpreadForm(MoveForm):
    folded = SPREAD_FIELDS
    fold_label = "Real cards"

    involved = ParticipantsField(label="Who else sees it", required=False)
    reading = Text(
        LONGEST_SPEECH, 3, label="Your reading", help_text="You can also write it after seeing the cards."
    )

    def __init__(self, request: Request, petition: Petition) -> None:
        named = petition.involved.values_list("participant__ref", flat=True)
        super().__init__(request, initial={"involved": list(named)})
        offer_participants(
            self, "involved", party.participants(self.viewer).exclude(pk=petition.participant_id)
        )
        self.fields.update({name: RealCard(place) for name, place in zip(SPREAD_FIELDS, SPREAD, strict=True)})

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = [data.pop(name, None) for name in SPREAD_FIELDS]
        real = [card for card in chosen if card is not None]
        if real and len(set(real)) < len(SPREAD):
            self.add_error(SPREAD_FIELDS[0], "Choose three different cards, or none.")
        return {**data, "real": real}


class ReadingForm(EditForm):
    reading = Text(LONGEST_SPEECH, label="Your reading")
