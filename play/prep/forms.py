from django import forms

from campaigns import limits
from campaigns.forms.base import (
    Chips,
    EditForm,
    Either,
    MoveForm,
    Name,
    Number,
    RowField,
    Text,
    TickChips,
    offer,
    offer_rows,
    refuse_comments,
)
from campaigns.journal.queries import people_by_name, with_secrecy
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.web.guard import Request
from play.models import Affair, Prop, ScenePart
from play.models.prep import VISIBILITIES
from play.prep.leftovers import leftovers_of
from play.prep.queries import prepared


def _numbers_of(kind: str) -> dict[str, forms.Field]:
    if kind == Prop.Kind.THREAT:
        return {
            "tier": Number(0, 10, initial=1),
            "scale": Number(0, 5, help_text="Each point takes 1 from their Effect."),
        }
    if kind == Prop.Kind.REWARD:
        return {"treasure": Number(help_text="Once revealed, it is paid if the affair succeeds.")}
    return {
        "segments": Number(FEWEST_SEGMENTS, MOST_SEGMENTS, required=True, initial=4, label="Segments"),
        "is_hostile": Either("Hostile", "Friendly", label="Kind", initial=True),
    }


def clock_fields() -> dict[str, forms.Field]:
    """Those of a scene's clock."""
    visibility = forms.ChoiceField(
        label="Once the scene starts, who sees it",
        choices=VISIBILITIES.items(),
        initial="public",
        widget=Chips,
    )
    return {"name": Name(), **_numbers_of(Prop.Kind.CLOCK), "visibility": visibility}


class PrepareForm(MoveForm):
    name = Name()
    notes = Text(label="Notes, for GMs only", comments=True)


class AffairForm(EditForm, PrepareForm):
    """The same fields, for an affair that exists."""


class PropForm(MoveForm):
    name = Name()

    def __init__(self, request: Request, kind: str) -> None:
        super().__init__(request)
        if kind == Prop.Kind.THREAT:
            self._offer_people()
        self.fields.update(_numbers_of(kind))

    def _offer_people(self) -> None:
        people = people_by_name(self.viewer)
        if people:
            person = RowField(
                label="Who", required=False, help_text="A person brings her own Tier and scale."
            )
            person.offer(people, none="Someone or something new", label=with_secrecy)
            self.fields = {"person": person, "name": Name(required=not self.data.get("person"))}
            self.use_required_attribute = False


class EditPropForm(EditForm):
    name = Name()

    def __init__(self, request: Request, prop: Prop) -> None:
        super().__init__(request, prop, _numbers_of(prop.kind))


class SceneClockForm(MoveForm):
    def __init__(self, request: Request, part: ScenePart | None = None) -> None:
        super().__init__(request)
        self.fields.update(clock_fields())
        clock = part.prop.clock if part and part.prop else None
        if part and clock:
            self.initial = {
                "name": clock.name,
                "segments": clock.segments,
                "is_hostile": clock.kind == clock.Kind.HOSTILE,
                "visibility": part.visibility,
            }


class SecretForm(MoveForm):
    text = Name(
        limits.SENTENCE,
        label="The secret",
        help_text="As the table will read it once it is told.",
        validators=[refuse_comments],
    )


class EditSecretForm(EditForm, SecretForm):
    """The same field, for a secret that exists."""


class CarryOnForm(MoveForm):
    chosen = forms.MultipleChoiceField(label="What to carry on", widget=TickChips, required=False)
    into = RowField(label="To", required=False)
    name = Name(label="The new affair's name", required=False)

    def __init__(self, request: Request, affair: Affair) -> None:
        super().__init__(request)
        (left,) = leftovers_of([affair])
        choices = [(scene.ref, f"Scene: {scene.name}") for scene in left.scenes]
        choices += [(secret.ref, secret.text) for secret in left.secrets]
        choices += [(prop.ref, f"{prop.kind.capitalize()}: {prop.as_now.name}") for prop in left.props]
        offer(self, "chosen", choices)
        offer_rows(self, "into", prepared(self.viewer), none="A new affair")
        self.initial = {"chosen": [ref for ref, _ in choices], "name": f"After {affair.name}"[: limits.NAME]}

    def clean(self) -> None:
        if self.cleaned_data.get("into", "") is None and self.cleaned_data.get("name") == "":
            self.add_error("name", "Give the new affair a name.")
