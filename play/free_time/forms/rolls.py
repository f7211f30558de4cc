"""The rolls of Free Time."""

from typing import Any

from django import forms

from campaigns.forms.base import Chips, Name, Number, offer
from campaigns.models import Clock
from campaigns.queries import table_clocks
from catalogue.rules.actions import ACTIONS, ACTIONS_OF, labelled
from factions.models import Faction, Relation
from factions.queries import dealings
from play.free_time.forms.chores import happened_field
from play.free_time.queries import budgets as queries
from play.free_time.rules import activities as rules
from play.models import Report
from play.rolls.forms import base
from play.rolls.forms.actions import OPPOSITION, BaseActionForm
from play.rolls.rules.rolls import STANDING_PUSH


def _report_choices(reports: list[Report]) -> list[tuple[str, str]]:
    return [(each.ref, f"{each.name} ({each.progress})") for each in reports]


class _FreeTimeForm(base.RollForm):
    happened = happened_field()

    def open_fields(self) -> list[forms.BoundField]:
        others = [field for field in super().open_fields() if field.name != "happened"]
        return [*others, self["happened"]]

    def folds(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (label, [field for field in fields if field.name != "happened"])
            for label, fields in super().folds()
        ]


class _ActionForm(_FreeTimeForm, BaseActionForm):
    """A Free Time roll of an Action."""


class IndulgeForm(_FreeTimeForm):
    choices_class = rules.IndulgeChoices
    folded = ("extra_dice", "faces")

    extra_dice = base.extra_dice_field()
    offers = base.Offers()


class CalmForm(_ActionForm):
    without = ("clock", "relation", "reputation")


class ProjectForm(_ActionForm):
    shown = ("clock", "action")

    clock = forms.ChoiceField(label="Project", help_text="A new project starts as a clock, under Clocks.")

    def prepare(self) -> None:
        super().prepare()
        projects = [clock for clock in self.clocks if clock.kind == Clock.Kind.PROJECT]
        offer(self, "clock", base.clock_choices(projects))


class InvestigateForm(_ActionForm):
    shown = ("goal", "action")
    without = ("clock",)
    usual_actions = ("solid",)

    goal = Name(label="What she looks into")


class _ApproachForm(_ActionForm):
    """What the three uses of Reach Out share."""

    shown: tuple[str, ...] = ("relation", "action")
    usual_actions = ACTIONS_OF["resolve"]

    relation = forms.ChoiceField(label="Dealing with", help_text="Their Tier and relations count.")
    standing_push = forms.BooleanField(label=f"Push with {STANDING_PUSH} Standing, +1 Effect", required=False)

    def prepare(self) -> None:
        super().prepare()
        offer(self, "relation", base.relation_choices(self.relations))
        # A distant power would open the roll at No Effect.
        easiest = max(self._likely_groups(), key=lambda each: each.level - each.their_tier, default=None)
        self.fields["relation"].initial = easiest.ref if easiest else None

    def _likely_groups(self) -> list[Relation]:
        return self.relations


class ReachOutForm(_ApproachForm):
    without = ("clock",)


class SupportForm(_ApproachForm):
    without = ("clock", "their_tier")

    def _likely_groups(self) -> list[Relation]:
        """Only a faction gives money, and no more than its Tier."""
        return [
            each for each in self.relations if each.faction.kind == Faction.Kind.FACTION and each.their_tier
        ]


class SwayForm(_ApproachForm):
    choices_class = rules.SwayChoices
    shown = ("relation", "clock", "towards", "action")

    clock = forms.ChoiceField(label="On the matter of", help_text="The GM starts these, under Factions.")
    towards = forms.TypedChoiceField(
        choices=[(1, "Supporting it"), (-1, "Opposing it")], coerce=int, initial=1, widget=Chips
    )
    hard_case = forms.ChoiceField(label="A clock that must fill first", required=False)

    def prepare(self) -> None:
        super().prepare()
        matters = table_clocks(self.viewer).filter(kind=Clock.Kind.BIG_PICTURE)
        offer(self, "clock", ((each.ref, each.name) for each in matters))
        own = (each for each in self.clocks if each.kind in (Clock.Kind.FRIENDLY, Clock.Kind.PROJECT))
        offer(self, "hard_case", [("", "None"), *base.clock_choices(own)])


class RecoverForm(_ActionForm):
    without = ("action", "clock", *OPPOSITION)

    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"action": rules.RECOVERY_ACTION}


class TreatmentForm(_FreeTimeForm):
    choices_class = rules.TreatmentChoices
    folded = ("effect", "extra_dice", "faces")

    carer = forms.ChoiceField(
        label="Treated by", help_text="It takes a subject group's action, but not a friend's."
    )
    action = forms.ChoiceField(
        label="A princess treats her with", choices=labelled(ACTIONS), initial="tender"
    )
    effect = base.effect_field()
    extra_dice = base.extra_dice_field()
    offers = base.Offers()

    def prepare(self) -> None:
        offer(self, "carer", queries.carers(self.princess, self.princess.kingdom).items())


class BorrowForm(_FreeTimeForm):
    choices_class = rules.BorrowChoices
    folded = ("extra_dice", "faces")

    item = Name(label="What she asks for", initial="Something special")
    subject = forms.ChoiceField(label="For", required=False)
    treasure = Number(
        0,
        rules.BEST_LOAN,
        label="Most Treasure to spend",
        help_text="Each lifts the result a step, if need be.",
    )
    wanted = forms.TypedChoiceField(
        label="Stop spending at quality", coerce=int, initial=rules.BEST_LOAN, widget=Chips
    )
    extra_dice = base.extra_dice_field()
    offers = base.Offers()

    def prepare(self) -> None:
        groups = self.princess.kingdom.subjects.all()
        offer(self, "subject", [("", "Herself"), *((each.ref, f"{each.name}, as kit") for each in groups)])
        # Each step of the result is shown as the quality that it gives.
        offer(self, "wanted", ((step + 1, self.sheet.tier + step) for step in range(rules.BEST_LOAN)))


class ReportForm(_ActionForm):
    shown = ("target", "goal", "action")
    without = ("clock", *OPPOSITION)
    usual_actions = ("solid",)

    target = forms.ChoiceField(label="Report", required=False)
    goal = Name(label="Title, if it is new", required=False)

    def prepare(self) -> None:
        super().prepare()
        reports = queries.open_reports(self.princess.kingdom)
        offer(self, "target", [*_report_choices(reports), ("", "A new report")])
        self.fields["target"].initial = reports[0].ref if reports else ""


class SubmissionForm(_FreeTimeForm):
    choices_class = rules.SubmissionChoices
    folded = ("extra_dice", "faces")

    target = forms.ChoiceField(label="Report", help_text="One with a full clock. Submitting takes no action.")
    relation = forms.ChoiceField(label="To")
    extra_dice = base.extra_dice_field()

    def prepare(self) -> None:
        kingdom = self.princess.kingdom
        # The roll that a GM amends names a report that is submitted already.
        reports = [*queries.open_reports(kingdom), *kingdom.reports.filter(ref=self.given("target"))]
        finished = {each.ref: each for each in reports if each.quality is not None}
        offer(self, "target", _report_choices(list(finished.values())))
        patron_first = sorted(dealings(kingdom), key=lambda each: each.bond != Relation.Bond.PATRON)
        offer(self, "relation", base.relation_choices(patron_first))
