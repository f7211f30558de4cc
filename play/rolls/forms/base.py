"""What every roll's form shares. A form's fields are named after those of its choices."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, fields
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ObjectDoesNotExist, ValidationError

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, Name, Number
from campaigns.models import Clock
from campaigns.rules.sums import signed
from campaigns.web.guard import Request
from campaigns.web.responses import is_fragment
from catalogue.rules.actions import labelled
from dice.typed import parse_faces
from factions.models import Relation
from play.rolls.moves.dice import Faces
from play.rolls.queries.plans import plan_for, plan_for_table, roll_sheet
from play.rolls.queries.preview import Preview
from play.rolls.queries.replay import current_replay
from play.rolls.registry import RollKind
from play.rolls.rules import rolls
from princesses.models import Princess
from princesses.rules.sheet import Sheet


class Parsed(forms.CharField):
    def __init__(self, parse: Callable[[str], Any], **kwargs: Any) -> None:
        super().__init__(max_length=200, **kwargs)
        self.parse = parse
        self.widget.attrs["autocomplete"] = "off"

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.parse(text) if text else None
        except ValueError as error:
            raise ValidationError(str(error)) from None


class Offers(forms.MultipleChoiceField):
    """The preview draws these, since they depend on the other choices. Any that do not apply do nothing."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def valid_value(self, value: str) -> bool:
        return len(value) <= 400 and "\0" not in value


def faces_field() -> forms.Field:
    return Parsed(
        lambda text: Faces(parse_faces(text)),
        required=False,
        label="Real dice",
        help_text="Type their faces, such as 6 3 2, or leave this empty for the site to roll.",
        widget=forms.TextInput({"inputmode": "numeric"}),
    )


def chips(label: str, choices: Iterable[tuple[Any, str]], initial: Any = "") -> forms.Field:
    return forms.ChoiceField(
        label=label, choices=list(choices), initial=initial, required=bool(initial), widget=Chips
    )


def position_field() -> forms.Field:
    return chips("Position", labelled(rolls.POSITIONS), "risky")


def effect_field() -> forms.Field:
    # "No" reads well only before the word "Effect".
    choices = list((rolls.EFFECTS | {0: "None"}).items())
    return forms.TypedChoiceField(
        label="Effect, before Tier and all else", choices=choices, coerce=int, initial=2, widget=Chips
    )


def trade_field() -> forms.Field:
    return chips("Trade", [("", "No"), ("effect", "Riskier, for Effect"), ("position", "Safer, for less")])


def gives_field() -> forms.Field:
    return chips("It gives", [("effect", "+1 Effect"), ("position", "A better Position")], "effect")


def tier_field(**kwargs: Any) -> forms.Field:
    return Number(0, 20, blank=None, **{"label": "Opposing Tier", **kwargs})


def scale_field() -> forms.Field:
    return Number(-5, 5, label="Effect from scale")


def goal_field(label: str = "Her goal") -> forms.Field:
    return Name(limits.SENTENCE, required=False, label=label)


def extra_dice_field() -> forms.Field:
    return Number(-10, 10, label="Other dice")


def ref_field() -> forms.Field:
    return forms.SlugField(required=False, max_length=12, widget=forms.HiddenInput)


def clock_choices(clocks: Iterable[Clock]) -> list[tuple[str, str]]:
    return [(clock.ref, f"{clock.name} ({clock.filled}/{clock.segments})") for clock in clocks]


def relation_choices(relations: Iterable[Relation]) -> list[tuple[str, str]]:
    return [(relation.ref, f"{relation} ({signed(relation.level)})") for relation in relations]


class RollForm(MoveForm):
    choices_class: ClassVar[Any]
    """The frozen dataclass that the form fills, the planner reads and the roll keeps."""
    without: ClassVar[tuple[str, ...]] = ()
    """Inherited fields that this kind of roll does not have."""
    template_name = "play/rolls/_roll_form.html"
    # Only the form of a kind that has a princess has this, and her sheet.
    princess: Princess

    faces = faces_field()

    def __init__(self, request: Request, kind: RollKind, princess: Princess | None, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.kind = kind
        self.replay = current_replay()
        self.followed: list[str] = []
        """The fields that a change in the GM's terms has just changed."""
        self._is_never_drawn = request.method == "POST" and is_fragment(request) and not self.replay
        if princess is not None:
            self.princess = princess
        # Real dice come last, after the fields of the subclass.
        self.fields["faces"] = self.fields.pop("faces")
        self.prepare()
        self.drop(*self.without)
        self._offer_kept_choices()
        if not (self.viewer.is_gm or self.viewer.campaign.real_dice):
            self.fields["faces"].widget = forms.HiddenInput()

    @cached_property
    def sheet(self) -> Sheet:
        """It takes several queries, and a form that is only checked seldom needs it."""
        return roll_sheet(self.princess, self.princess.kingdom)

    def prepare(self) -> None:
        """Fit the fields to the princess and the table."""

    def _kept(self) -> dict[str, Any]:
        """The choices of the roll that is being amended, if one is."""
        return asdict(self.replay.choices) if self.replay else {}

    def _offer_kept_choices(self) -> None:
        """A clock may have been put away since the roll, a belief shattered or a friend retired."""
        for name, kept in self._kept().items():
            field = self.fields.get(name)
            if not isinstance(field, forms.ChoiceField) or isinstance(field, Offers):
                continue
            for value in kept if isinstance(kept, tuple) else [kept]:
                if value and not field.valid_value(str(value)):
                    field.choices = [*field.widget.choices, (value, "As it was rolled")]

    def drop(self, *names: str) -> None:
        for name in names:
            self.fields.pop(name, None)

    def given(self, name: str) -> str:
        """A value that other fields depend on, before the form is checked."""
        values = self.data if self.is_bound else self.initial
        # Postgres refuses to compare text that holds a NUL.
        return str(values.get(name) or "").replace("\0", "")

    def needs(self, *names: str) -> bool:
        """Whether these fields' choices must be looked up: not when a page's script posts them empty."""
        return not self._is_never_drawn or any(self.given(name) for name in names)

    def preview(self) -> Preview | None:
        """None while a choice that the odds depend on is wrong."""
        if self.errors.keys() - {"faces", "clock", "goal"}:
            return None
        try:
            return self.preview_of(self.chosen())
        except ObjectDoesNotExist:
            # An amended roll may name a row that has gone since.
            return None

    def preview_of(self, choices: Any) -> Preview:
        kept_offers = self._kept().get("offers", ())
        if not self.kind.has_princess:
            plan = plan_for_table(self.viewer.campaign, self.kind.slug, choices)
            return Preview(plan, choices, self.kind.meaning, kept=kept_offers)
        plan = plan_for(self.princess, self.princess.kingdom, self.sheet, self.kind.slug, choices)
        sheet = self.replay.refunded(self.sheet) if self.replay else self.sheet
        return Preview(plan, choices, self.kind.meaning, sheet, kept=kept_offers)

    def ticked_in_preview(self) -> list[tuple[str, str]]:
        """The names and values of its tick-boxes, which must outlast a preview that cannot be drawn."""
        ticked = []
        if "offers" in self.fields:
            ticked += [("offers", each) for each in self["offers"].value() or ()]
        if "bargain" in self.fields and self["bargain"].value():
            ticked.append(("bargain", self["bargain"].value()))
        return ticked

    def followed_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.followed if name in self.fields]

    def open_fields(self) -> list[forms.BoundField]:
        # The preview draws the offers and the bargains.
        return [field for field in super().open_fields() if field.name not in ("offers", "bargain")]

    def folds(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(self.fold_label, self.folded_fields())]

    def starting_data(self) -> dict[str, Any]:
        """What the form would send untouched."""
        data = {}
        for name, field in self.fields.items():
            value = self[name].initial
            if value is None and field.required and type(field.widget) is forms.Select:
                # A browser selects the first option of a drop-down list.
                value, _label = next(iter(field.widget.choices), (None, ""))
            if value is not None:
                data[name] = value
        return data

    def chosen(self) -> Any:
        """The choices. Those that the form has no field for keep their defaults, or an amended roll's."""
        values = self._kept()
        for choice in fields(self.choices_class):
            if choice.name in self.cleaned_data:
                value = self.cleaned_data[choice.name]
                values[choice.name] = tuple(value) if isinstance(value, list) else value
        return self.choices_class(**values)

    def arguments(self) -> dict[str, Any]:
        return {"choices": self.chosen(), "faces": self.cleaned_data["faces"]}
