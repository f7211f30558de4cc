"""The forms of the founding guide, and the move that each step makes."""

from django import forms

from campaigns.engine.kinds import AnyMove
from campaigns.forms.base import MoveForm, Name, Text, offer
from campaigns.web.guard import Request
from catalogue.queries import book_of
from factions.forms import GroupField
from kingdoms.forms.sheet import AssetForm, FocusForm
from kingdoms.forms.subjects import NewSubjectForm
from kingdoms.models import Kingdom
from play.founding import moves
from play.rolls.forms.base import faces_field


class MoveInForm(FocusForm):
    field_order = ["name"]

    name = Name(label="Kingdom name")


class FoundingForm(MoveInForm):
    patron = forms.ChoiceField(help_text="It sponsored the kingdom: relations start at +1.")
    opposed = forms.ChoiceField(
        label="Opposed faction", help_text="It was against it: relations start at −1."
    )
    jealous = forms.ChoiceField(
        label="Is the kingdom its patron's favourite?",
        required=False,
        help_text="Then the patron starts at +2, and a faction that resents it drops by 1.",
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        factions = sorted(book_of(self.viewer.campaign).of("faction"), key=lambda rule: rule.name)
        with_tiers = [(rule.key, f"{rule.name} (Tier {rule.details.tier})") for rule in factions]
        resenting = [(rule.key, f"Yes, resented by {rule.name}") for rule in factions]
        offer(self, "patron", [("", "Choose…"), *with_tiers])
        offer(self, "opposed", [("", "Choose…"), *with_tiers])
        offer(self, "jealous", [("", "No"), *resenting])


class HomeForm(MoveForm):
    terrain = Text(
        rows=3, help_text="Meadows, crystal, clouds, cake? Where does it give way to the wild lands?"
    )
    castle = Text(
        rows=3, help_text="Small and a bit crooked. Where do you plan, and what is seen from the top?"
    )
    coterie = Name(required=False, help_text="What the princesses call themselves, if anything.")


class NeighboursForm(MoveForm):
    folded = ("faces",)

    friend = Name(label="A frontier kingdom that likes you", help_text="Tier 1, relations +1.")
    rival = Name(label="A frontier kingdom that does not", help_text="Tier 1, relations −1.")
    settled = Name(
        label="The kingdom in the controlled lands",
        help_text="Tier 2. A fortune roll sets relations: −1 on 1 to 3, 0 on 4 or 5, +1 on a 6.",
    )
    faces = faces_field()


_GROUP_LABELS = {
    "favour": "A faction besides the patron helped with it (+1)",
    "grudge": "It upset a neighbour, or a neighbour's patron (−1)",
}
MOVES: dict[str, AnyMove] = {
    "home": moves.describe_home,
    "neighbours": moves.meet_neighbours,
    "favour": moves.first_improvement,
    "grudge": moves.second_improvement,
    "boon": moves.first_boon,
    "subjects": moves.first_subjects,
}


def step_form(request: Request, kingdom: Kingdom, step: str) -> MoveForm:
    if step == "home":
        return HomeForm(request, initial={name: getattr(kingdom, name) for name in HomeForm.base_fields})
    if step == "neighbours":
        return NeighboursForm(request)
    form: MoveForm
    if step == "subjects":
        form = NewSubjectForm(request, kingdom)
        form.fields.pop("are_fairies", None)
    else:
        form = AssetForm(request, kingdom, "boon" if step == "boon" else "improvement")
    if step in _GROUP_LABELS:
        form.fields["group"] = GroupField(
            request.viewer, none="Nobody", label=_GROUP_LABELS[step], required=False
        )
    # Whatever comes with the founding is free.
    del form.fields["is_free"]
    return form
