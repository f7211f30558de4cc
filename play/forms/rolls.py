"""One form for each kind of roll. Its fields are named after those of the kind's choices."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.base import Chips, MoveForm, Name, Number, TickChips, offer
from campaigns.models import Clock
from campaigns.queries import countable_clocks
from campaigns.web.guard import Request
from catalogue.rules.actions import ACTIONS_OF, ATTRIBUTES, labelled
from dice.typed import parse_faces, parse_pool
from play.moves import rolls as moves
from play.moves.dice import Faces
from play.rules import rolls
from play.rules.rolls import ActionChoices, FortuneChoices, Plan, ResistChoices
from princesses.models import Princess
from princesses.queries import sheet_of
from princesses.rules.sheet import HARM_LEVELS, Sheet


class _Parsed(forms.CharField):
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


def faces_field() -> forms.Field:
    return _Parsed(
        lambda text: Faces(parse_faces(text)),
        required=False,
        label="Real dice",
        help_text="Type their faces, such as 6 3 2, or leave this empty for the site to roll.",
        widget=forms.TextInput({"inputmode": "numeric"}),
    )


class _Offers(forms.MultipleChoiceField):
    """The preview draws these, since they depend on the other choices. Any that do not apply do nothing."""

    def valid_value(self, value: str) -> bool:
        return len(value) <= 100 and value.isprintable()


def extra_dice_field() -> forms.Field:
    return Number(-10, 10, label="Other dice", help_text="Any that the table adds or takes away.")


def clock_choices(clocks: list[Clock]) -> list[tuple[str, str]]:
    return [(clock.ref, f"{clock.name} ({clock.filled}/{clock.segments})") for clock in clocks]


class RollForm(MoveForm):
    kind: ClassVar[str]
    title: ClassVar[str]
    choices_class: ClassVar[Any]
    make: ClassVar[Callable[..., None]]
    sheet: Sheet

    faces = faces_field()

    def __init__(self, request: Request, princess: Princess | None, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.princess = princess
        if princess is not None:
            self.sheet = sheet_of(princess)
        self.fields["faces"] = self.fields.pop("faces")
        self.prepare()

    def prepare(self) -> None:
        """Fit the fields to the princess and the table."""

    def plan(self, choices: Any) -> Plan:
        raise NotImplementedError

    def open_fields(self) -> list[forms.BoundField]:
        return [field for field in super().open_fields() if field.name != "offers"]

    def starting_data(self) -> dict[str, Any]:
        """What the form would send untouched."""
        values = {name: self[name].initial for name in self.fields}
        return {name: value for name, value in values.items() if value is not None}

    def chosen(self) -> Any:
        values = {
            f.name: self.cleaned_data[f.name]
            for f in fields(self.choices_class)
            if f.name in self.cleaned_data
        }
        return self.choices_class(**{k: tuple(v) if isinstance(v, list) else v for k, v in values.items()})

    def arguments(self) -> dict[str, Any]:
        return {"choices": self.chosen(), "faces": self.cleaned_data["faces"]}


class BaseActionForm(RollForm):
    choices_class = ActionChoices
    folded: ClassVar[tuple[str, ...]] = ("effect", "bonus", "push", "harm", "extra_dice", "faces")
    fold_label = "Bonus dice, Push, real dice…"

    action = forms.ChoiceField()
    effect = forms.TypedChoiceField(
        choices=[(level, "None" if level == 0 else name) for level, name in rolls.EFFECTS.items()],
        coerce=int,
        initial=2,
        widget=Chips,
    )
    push_to_act = forms.ChoiceField(
        label="She is Incapacitated",
        choices=[("stress", "Push to act"), ("bargain", "Bargain to act"), ("", "It does not hinder this")],
        initial="stress",
        required=False,
        widget=Chips,
    )
    bonus = forms.MultipleChoiceField(
        label="Bonus dice, +1d each", choices=rolls.BONUS_DICE.items(), required=False, widget=TickChips
    )
    push = forms.ChoiceField(
        label="Push for +1 Effect",
        choices=[("", "No"), ("stress", "With Stress"), ("bargain", "Devil's Bargain")],
        initial="",
        required=False,
        widget=Chips,
    )
    harm = forms.TypedMultipleChoiceField(
        label="Harm that hinders this", coerce=int, required=False, widget=TickChips
    )
    extra_dice = extra_dice_field()
    offers = _Offers(required=False)

    def prepare(self) -> None:
        assert self.princess is not None
        dots = self.sheet.dots
        groups: Any = [
            (
                attribute.capitalize(),
                [(action, f"{action.capitalize()} {dots[action]}") for action in actions],
            )
            for attribute, actions in ACTIONS_OF.items()
        ]
        offer(self, "action", groups)
        self.fields["action"].initial = max(dots, key=lambda action: dots[action])
        harms = [harm for harm in self.princess.harms.all() if harm.level < 3]
        offer(
            self,
            "harm",
            ((h.level, f"{h.text or f'Level {h.level}'} ({HARM_LEVELS[h.level]})") for h in harms),
        )
        if not harms:
            del self.fields["harm"]
        if 3 not in self.sheet.harm:
            del self.fields["push_to_act"]


class ActionForm(BaseActionForm):
    kind, title, make = "action", "Action roll", staticmethod(moves.roll_action)
    folded = ("action", "bonus", "push", "extra_dice", "clock", "faces")
    field_order = ["position", "effect", "harm", "push_to_act", "bonus", "push", "clock", "action"]

    position = forms.ChoiceField(choices=labelled(rolls.POSITIONS), initial="risky", widget=Chips)
    clock = forms.ChoiceField(label="Tick a clock", required=False)

    def prepare(self) -> None:
        super().prepare()
        offer(self, "clock", [("", "None"), *clock_choices(countable_clocks(self.viewer))])

    def plan(self, choices: ActionChoices) -> Plan:
        return rolls.plan_action(self.sheet, choices, "action_roll")


class ResistForm(RollForm):
    kind, title, make, choices_class = "resist", "Resist", staticmethod(moves.resist), ResistChoices
    folded = ("harm_text", "extra_dice", "faces")

    attribute = forms.ChoiceField(initial="prowess", widget=Chips)
    harm_level = forms.TypedChoiceField(
        label="Is it Harm?",
        choices=[(0, "No"), *((level, f"Level {level}") for level in HARM_LEVELS)],
        coerce=int,
        initial=0,
        widget=Chips,
        help_text="Harm drops one level and is marked for her. Anything else drops two.",
    )
    harm_text = Name(label="What the Harm is", required=False)
    extra_dice = extra_dice_field()
    offers = _Offers(required=False)
    roll = forms.SlugField(required=False, max_length=12, widget=forms.HiddenInput)

    def prepare(self) -> None:
        offer(
            self,
            "attribute",
            ((name, f"{name.capitalize()} {self.sheet.rating(name)}") for name in ATTRIBUTES),
        )

    def plan(self, choices: ResistChoices) -> Plan:
        return rolls.plan_resistance(self.sheet, choices)


class FortuneForm(RollForm):
    kind, title, make, choices_class = (
        "fortune",
        "Fortune roll",
        staticmethod(moves.roll_fortune),
        FortuneChoices,
    )
    folded = ("question", "clock", "secret", "faces")

    pool = _Parsed(
        parse_pool, label="Dice", initial="1", help_text="One for sheer luck, or a Tier or quality."
    )
    question = Name(label="What for?", required=False)
    clock = forms.ChoiceField(label="Tick a clock", required=False)
    secret = forms.BooleanField(label="Only GMs see the roll", required=False)

    def prepare(self) -> None:
        clocks = [clock for clock in countable_clocks(self.viewer) if clock.is_run_by(self.viewer)]
        offer(self, "clock", [("", "None"), *clock_choices(clocks)])
        if not self.viewer.is_gm:
            del self.fields["secret"]

    def plan(self, choices: FortuneChoices) -> Plan:
        return rolls.plan_fortune(choices)
