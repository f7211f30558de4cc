"""The rolls of Free Time."""

from dataclasses import replace
from typing import Any, ClassVar

from django import forms

from campaigns.forms.base import Chips, Name, Number, offer
from campaigns.models import Clock
from campaigns.queries import table_clocks
from campaigns.rules.sums import Sum, signed
from catalogue.rules.actions import ACTIONS, labelled
from factions.models import Relation
from factions.queries import dealings
from play.free_time.moves import activities as moves
from play.free_time.moves import care
from play.free_time.moves import dealings as deals
from play.free_time.queries import budgets as queries
from play.free_time.rules import activities as rules
from play.models import Report
from play.rolls.forms import base
from play.rolls.forms.actions import BaseActionForm
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.rolls import STANDING_PUSH, Plan

_NO_OPPOSITION = ("their_tier", "scale", "relation", "reputation")


def _relation_choices(relations: list[Relation]) -> list[tuple[str, str]]:
    return [(each.ref, f"{each} ({signed(each.level)})") for each in relations]


def _report_choices(reports: list[Report]) -> list[tuple[str, str]]:
    return [(each.ref, f"{each.name} ({each.progress})") for each in reports]


class IndulgeForm(base.RollForm):
    kind, title, make, choices_class = "indulge", "Indulge", moves.indulge, rules.IndulgeChoices
    folded = ("extra_dice", "faces")

    extra_dice = base.extra_dice_field()
    offers = base.Offers()

    def plan(self, choices: rules.IndulgeChoices) -> Plan:
        return rules.plan_indulgence(self.sheet, choices)


class CalmForm(BaseActionForm):
    kind, title, make = "calm", "Calm The Wilds", moves.calm_the_wilds
    without = ("clock", "relation", "reputation")


class ProjectForm(BaseActionForm):
    kind, title, make = "project", "Project work", moves.work_on_project
    shown = ("clock", "action")

    clock = forms.ChoiceField(label="Project", help_text="A new project starts as a clock, under Clocks.")

    def prepare(self) -> None:
        super().prepare()
        offer(self, "clock", base.clock_choices(c for c in self.clocks if c.kind == Clock.Kind.PROJECT))


class InvestigateForm(BaseActionForm):
    kind, title, make = "investigate", "Investigate", moves.investigate
    shown, without, usual_action = ("goal", "action"), ("clock",), "solid"

    goal = Name(label="What she looks into")


class _ApproachForm(BaseActionForm):
    shown: ClassVar[tuple[str, ...]] = ("relation", "action")

    relation = forms.ChoiceField(label="Dealing with", help_text="Their Tier and relations count.")
    standing_push = forms.BooleanField(label=f"Push with {STANDING_PUSH} Standing, +1 Effect", required=False)

    def prepare(self) -> None:
        super().prepare()
        offer(self, "relation", _relation_choices(self.relations))


class ReachOutForm(_ApproachForm):
    kind, title, make = "reach-out", "Reach Out", moves.reach_out
    without = ("clock",)


class SupportForm(_ApproachForm):
    kind, title, make = "support", "Ask for financial support", deals.ask_for_support
    without, button = ("clock", "their_tier"), f"Pay {rules.SUPPORT_PRICE} Standing and roll"


class SwayForm(_ApproachForm):
    kind, title, make, choices_class = "sway", "Sway a group", deals.sway, rules.SwayChoices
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


class RecoverForm(BaseActionForm):
    kind, title, make = "recover", "Recover", care.recover
    without = ("action", "clock", *_NO_OPPOSITION)

    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"action": rules.RECOVERY_ACTION}

    def plan(self, choices: ActionChoices) -> Plan:
        plan, budget = super().plan(choices), queries.budget_of(self.princess)
        alone = rules.recovering_alone(budget is None or budget.has_free_recover)
        return replace(plan, effect=(plan.effect or Sum()) + alone)


class TreatmentForm(base.RollForm):
    kind, title, make = "treatment", "Recover with treatment", care.be_treated
    choices_class, folded = rules.TreatmentChoices, ("effect", "extra_dice", "faces")

    carer = forms.ChoiceField(label="Treated by", help_text="It costs them no action.")
    action = forms.ChoiceField(
        label="A princess treats her with", choices=labelled(ACTIONS), initial="tender"
    )
    effect = base.effect_field()
    extra_dice = base.extra_dice_field()

    def prepare(self) -> None:
        offer(self, "carer", queries.carers(self.princess, self.princess.kingdom).items())

    def plan(self, choices: rules.TreatmentChoices) -> Plan:
        return queries.plan_treatment(self.princess.kingdom, choices)


class BorrowForm(base.RollForm):
    kind, title, make = "borrow", "Borrow Something Special", deals.borrow
    choices_class, folded = rules.BorrowChoices, ("extra_dice", "faces")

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
        offer(self, "wanted", ((step + 1, self.sheet.tier + step) for step in range(rules.BEST_LOAN)))

    def plan(self, choices: rules.BorrowChoices) -> Plan:
        return rules.plan_borrowing(self.sheet, choices)


class ReportForm(BaseActionForm):
    kind, title, make = "report", "Write a report", deals.write_report
    shown, without, usual_action = ("target", "goal", "action"), ("clock", *_NO_OPPOSITION), "solid"

    target = forms.ChoiceField(label="Report", required=False)
    goal = Name(label="Title, if it is new", required=False)

    def prepare(self) -> None:
        super().prepare()
        reports = _report_choices(queries.open_reports(self.princess.kingdom))
        offer(self, "target", [*reports, ("", "A new report")])
        self.fields["target"].initial = reports[0][0] if reports else ""


class SubmissionForm(base.RollForm):
    kind, title, make = "submit-report", "Submit a report", deals.submit_report
    choices_class, folded = rules.SubmissionChoices, ("extra_dice", "faces")

    target = forms.ChoiceField(label="Report", help_text="One with a full clock. Submitting takes no action.")
    relation = forms.ChoiceField(label="To")
    extra_dice = base.extra_dice_field()

    def prepare(self) -> None:
        kingdom = self.princess.kingdom
        # The roll that a GM amends names a report that is submitted already.
        reports = [*queries.open_reports(kingdom), *kingdom.reports.filter(ref=self.given("target"))]
        self.reports = {each.ref: each for each in reports if each.quality is not None}
        offer(self, "target", _report_choices(list(self.reports.values())))
        patron_first = sorted(dealings(kingdom), key=lambda each: each.bond != Relation.Bond.PATRON)
        offer(self, "relation", _relation_choices(patron_first))

    def plan(self, choices: rules.SubmissionChoices) -> Plan:
        return rules.plan_submission(self.reports[choices.target].quality or 0, choices)
