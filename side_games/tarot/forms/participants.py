from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, RowField, offer_rows
from campaigns.models import Member
from campaigns.queries import members
from campaigns.web.guard import Request
from side_games.tarot.models import Gift, Participant
from side_games.tarot.queries import party
from side_games.tarot.rules.cards import DOMAINS
from side_games.tarot.rules.skills import HIGHEST_SKILL


def _name_tag_fields() -> dict[str, forms.Field]:
    skills = {
        suit: Number(0, HIGHEST_SKILL, initial=2, help_text=f"For {domain}: 0 to {HIGHEST_SKILL}.")
        for suit, domain in DOMAINS.items()
    }
    return {
        "archetype": Name(required=False, help_text="A part in the tale, such as the Lost Heir."),
        **skills,
    }


def _holder_field(viewer: Member) -> RowField:
    field = RowField(label="Played by", required=False)
    field.offer((each for each in members(viewer) if each.plays), "The GM")
    return field


class JoinPartyForm(MoveForm):
    princess = RowField()

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.fields.update(_name_tag_fields())
        offer_rows(self, "princess", party.yet_to_join(self.viewer))


class GuestForm(MoveForm):
    name = Name()

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.fields.update(_name_tag_fields(), holder=_holder_field(self.viewer))


class NameTagForm(EditForm):
    def __init__(self, request: Request, row: Participant) -> None:
        fields = _name_tag_fields()
        if request.viewer.is_gm:
            if not row.princess_id:
                fields = {"name": Name(), **fields, "holder": _holder_field(request.viewer)}
            fields["fate"] = forms.ChoiceField(label="Now", choices=Participant.Fate.choices, widget=Chips)
        super().__init__(request, row, fields)


class GiftForm(MoveForm):
    kind = forms.ChoiceField(
        choices=Gift.Kind.choices,
        initial=Gift.Kind.BLESSING,
        widget=Chips,
        help_text="A Curse stays secret until someone is told of it.",
    )
    name = Name()
    text = Name(limits.SENTENCE, label="What it does", required=False)


class EditGiftForm(EditForm):
    name = Name()
    text = Name(limits.SENTENCE, label="What it does", required=False)


class TellCurseForm(MoveForm):
    learner = RowField(label="Who learns of it", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "learner", party.present(self.viewer), "Everyone")
