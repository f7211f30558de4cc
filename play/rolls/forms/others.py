"""Rolls that use no Action."""

from typing import Any

from django import forms

from campaigns.forms.base import (
    Chips,
    MoveForm,
    Name,
    RowField,
    TickChips,
    offer,
    offer_rows,
)
from campaigns.queries import countable_clocks
from campaigns.web.guard import Request
from catalogue.rules.actions import ATTRIBUTES
from dice.typed import parse_pool
from kingdoms.queries.kingdoms import kingdom_modifiers, kingdoms
from play.models import Consequence
from play.rolls.forms import base
from play.rolls.forms.base import RollForm
from play.rolls.moves import consequences, subjects
from play.rolls.moves import rolls as moves
from play.rolls.queries import plans
from play.rolls.rules import rolls, teamwork
from play.rolls.rules.choices import BorderChoices, FortuneChoices, ResistChoices, SubjectChoices
from play.rolls.rules.rolls import Plan
from princesses.rules.sheet import HARM_LEVELS


class ResistForm(RollForm):
    kind, title, make, choices_class = "resist", "Resist", consequences.resist, ResistChoices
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
    extra_dice = base.extra_dice_field()
    offers = base.Offers()
    roll = base.ref_field()
    answers = base.ref_field()

    def prepare(self) -> None:
        offer(
            self,
            "attribute",
            ((name, f"{name.capitalize()} {self.sheet.rating(name)}") for name in ATTRIBUTES),
        )
        if ref := self.given("answers"):
            self.drop("harm_level", "harm_text")
            if Consequence.objects.filter(
                princess=self.princess, ref=ref, kind=Consequence.Kind.SURGE
            ).exists():
                self.fields["attribute"].initial = max(ATTRIBUTES, key=self.sheet.rating)

    def plan(self, choices: ResistChoices) -> Plan:
        return plans.plan_resisting(self.princess, self.sheet, choices)


class FortuneForm(RollForm):
    kind, title, make, choices_class = (
        "fortune",
        "Fortune roll",
        moves.roll_fortune,
        FortuneChoices,
    )
    folded, has_princess = ("question", "clock", "secret", "faces"), False

    pool = base.Parsed(
        parse_pool, label="Dice", initial="1", help_text="One for sheer luck, or a Tier or quality."
    )
    question = Name(label="What for?", required=False)
    clock = forms.ChoiceField(label="Tick a clock", required=False)
    secret = forms.BooleanField(label="Only GMs see the roll", required=False)

    def prepare(self) -> None:
        clocks = [clock for clock in countable_clocks(self.viewer) if clock.is_run_by(self.viewer)]
        offer(self, "clock", [("", "None"), *base.clock_choices(clocks)])
        if not self.viewer.is_gm:
            self.drop("secret")

    def plan(self, choices: FortuneChoices) -> Plan:
        return rolls.plan_fortune(choices)


class SubjectsForm(RollForm):
    kind, title, make, choices_class = (
        "subjects",
        "Subjects' roll",
        subjects.roll_subjects,
        SubjectChoices,
    )
    folded = ("goal", "trade", "gives", "their_tier", "extra_dice", "clock", "abroad", "again", "faces")
    has_princess = False

    subject = forms.ChoiceField(label="Subjects")
    how = base.chips("They are", teamwork.HOW.items(), "commanded")
    by = forms.ChoiceField(required=False)
    position = base.position_field()
    effect = base.effect_field()
    goal = base.goal_field("Their task")
    trade = base.trade_field()
    gives = base.gives_field()
    their_tier = base.tier_field()
    extra_dice = base.extra_dice_field()
    clock = forms.ChoiceField(label="Tick a clock", required=False)
    abroad = forms.BooleanField(label="It is outside the kingdom", required=False)
    again = forms.BooleanField(label="They take Harm to try a failure again", required=False)
    offers = base.Offers()

    def prepare(self) -> None:
        campaign = self.viewer.campaign
        self.groups = {each.ref: each for each in campaign.subject_set.select_related("kingdom")}
        offer(self, "subject", ((ref, each.name) for ref, each in self.groups.items()))
        own = [each for each in campaign.princess_set.filter(retirement="") if each.is_open_to(self.viewer)]
        offer(self, "by", ((each.ref, each.name) for each in own))
        offer(self, "clock", [("", "None"), *base.clock_choices(countable_clocks(self.viewer))])

    def plan(self, choices: SubjectChoices) -> Plan:
        return plans.plan_for_subjects(self.groups[choices.subject], choices)


class BorderForm(RollForm):
    kind, title, make, choices_class = (
        "border",
        "Border defences",
        moves.defend_border,
        BorderChoices,
    )
    folded, has_princess = ("extra_dice", "faces"), False

    kingdom = forms.ChoiceField()
    their_tier = base.tier_field(label="The intruder's Tier", required=True, initial=1)
    extra_dice = base.extra_dice_field()

    def prepare(self) -> None:
        self.kingdoms: dict[str, Any] = {each.ref: each for each in kingdoms(self.viewer)}
        offer(self, "kingdom", ((ref, each.name) for ref, each in self.kingdoms.items()))

    def plan(self, choices: BorderChoices) -> Plan:
        kingdom = self.kingdoms[choices.kingdom]
        return teamwork.plan_border(kingdom.tier, kingdom_modifiers(kingdom), choices)


class DiceForm(MoveForm):
    faces = base.faces_field()


class RerollForm(DiceForm):
    folded = ("faces",)

    def __init__(self, request: Request, dice: list[int], several: bool) -> None:
        super().__init__(request)
        shown: dict[str, Any] = {"choices": list(enumerate(dice)), "coerce": int, "label": "Reroll"}
        if several:
            self.fields["places"] = forms.TypedMultipleChoiceField(widget=TickChips, required=False, **shown)
        else:
            self.fields["place"] = forms.TypedChoiceField(
                widget=Chips, initial=dice.index(min(dice)) if dice else 0, **shown
            )


class ApplyRollForm(MoveForm):
    clock = RowField(help_text="It ticks by this roll's result, Position and Effect.")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(
            self, "clock", (clock for clock in countable_clocks(self.viewer) if clock.is_run_by(self.viewer))
        )
