"""Rolls that use no Action."""

from django import forms
from django.db.models import Q

from campaigns.forms.base import (
    Chips,
    MoveForm,
    Name,
    RowField,
    TickChips,
    offer,
    offer_rows,
)
from campaigns.models import Clock, Member
from campaigns.queries import countable_clocks
from campaigns.web.guard import Request
from catalogue.rules.actions import ATTRIBUTE_OF, ATTRIBUTES
from dice.typed import parse_pool
from kingdoms.queries.kingdoms import kingdoms
from play.models import Consequence, Roll
from play.progress.queries.subjects import subjects_free_time
from play.rolls.forms import base
from play.rolls.forms.base import RollForm
from play.rolls.forms.terms import FollowsTerms
from play.rolls.queries.rolls import scene_clock
from play.rolls.queries.terms import terms_for_subjects
from play.rolls.rules import teamwork
from play.rolls.rules.choices import BorderChoices, FortuneChoices, ResistChoices, SubjectChoices
from princesses.rules.sheet import HARM_LEVELS


def _clocks_run_by(viewer: Member) -> list[Clock]:
    return [clock for clock in countable_clocks(viewer) if clock.is_run_by(viewer)]


class ResistForm(RollForm):
    choices_class = ResistChoices
    folded = ("harm_text", "extra_dice", "faces")

    attribute = forms.ChoiceField(widget=Chips)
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
        ratings = [(name, f"{name.capitalize()} {self.sheet.rating(name)}") for name in ATTRIBUTES]
        offer(self, "attribute", ratings)
        self.fields["attribute"].initial = self._usual_attribute()
        if self.given("answers"):
            # A consequence that was named says itself whether it is Harm.
            self.drop("harm_level", "harm_text")

    def _usual_attribute(self) -> str:
        """That of the Action which went wrong, or else her best."""
        faced = Consequence.objects.filter(princess=self.princess, ref=self.given("answers"))
        causes = self.princess.rolls.filter(
            Q(ref=self.given("roll")) | Q(pk__in=faced.exclude(kind=Consequence.Kind.SURGE).values("roll"))
        )
        cause = None if self.is_bound else causes.first()
        action = cause.choices.get("action", "") if cause else ""
        return ATTRIBUTE_OF.get(action) or max(ATTRIBUTES, key=self.sheet.rating)


class FortuneForm(RollForm):
    choices_class = FortuneChoices
    folded = ("question", "clock", "secret", "faces")

    pool = base.Parsed(
        parse_pool, label="Dice", initial="1", help_text="One for sheer luck, or a Tier or quality."
    )
    question = Name(label="What for?", required=False)
    clock = forms.ChoiceField(label="Tick a clock", required=False)
    secret = forms.BooleanField(label="Only GMs see the roll", required=False)

    def prepare(self) -> None:
        offer(self, "clock", [("", "None"), *base.clock_choices(_clocks_run_by(self.viewer))])
        if not self.viewer.is_gm:
            self.drop("secret")


class SubjectsForm(FollowsTerms):
    choices_class = SubjectChoices
    folded = (
        *("position", "effect", "goal", "trade", "gives", "their_tier"),
        *("extra_dice", "clock", "abroad", "again", "faces"),
    )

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
        groups = list(campaign.subject_set.select_related("kingdom"))
        offer(self, "subject", ((each.ref, each.name) for each in groups))
        if groups and not self.replay:
            self.follow(terms_for_subjects(campaign, self.given("subject") or groups[0].ref))
        if groups and all(subjects_free_time(home) for home in {each.kingdom for each in groups}):
            # The planner ignores these in Free Time.
            for name in ("position", "trade"):
                self.fields[name].widget = forms.HiddenInput()
        own = [each for each in campaign.princess_set.filter(retirement="") if each.is_open_to(self.viewer)]
        offer(self, "by", ((each.ref, each.name) for each in own))
        offer(self, "clock", [("", "None"), *base.clock_choices(countable_clocks(self.viewer))])


class BorderForm(RollForm):
    choices_class = BorderChoices
    folded = ("extra_dice", "faces")

    kingdom = forms.ChoiceField()
    their_tier = base.tier_field(label="The intruder's Tier", required=True, initial=1)
    extra_dice = base.extra_dice_field()
    offers = base.Offers()

    def prepare(self) -> None:
        offer(self, "kingdom", ((each.ref, each.name) for each in kingdoms(self.viewer)))


class DiceForm(MoveForm):
    faces = base.faces_field()


class RerollForm(DiceForm):
    folded = ("faces",)

    def __init__(self, request: Request, dice: list[int], several: bool) -> None:
        super().__init__(request)
        places = list(enumerate(dice))
        if several:
            self.fields["places"] = forms.TypedMultipleChoiceField(
                label="Reroll", choices=places, coerce=int, widget=TickChips, required=False
            )
        else:
            lowest = dice.index(min(dice)) if dice else 0
            self.fields["place"] = forms.TypedChoiceField(
                label="Reroll", choices=places, coerce=int, widget=Chips, initial=lowest
            )


class ApplyRollForm(MoveForm):
    clock = RowField(help_text="It ticks by this roll's result, Position and Effect.")

    def __init__(self, request: Request, roll: Roll) -> None:
        super().__init__(request)
        clocks = _clocks_run_by(self.viewer)
        offer_rows(self, "clock", clocks, none="Choose…")
        self.initial["clock"] = scene_clock(roll, clocks)
