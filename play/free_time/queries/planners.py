"""The planners of those Free Time rolls that are more, or other, than a plain roll of an Action."""

from dataclasses import replace

from campaigns.rules.sums import Sum
from catalogue.rules.targets import Target
from kingdoms.models import Project
from kingdoms.queries.kingdoms import group_of, kingdom_modifiers
from kingdoms.rules.growth import project_conditions
from play.free_time.queries.budgets import budget_of
from play.free_time.rules import activities as rules
from play.rolls.queries.planners import plan_action_roll
from play.rolls.queries.plans import PrincessContext, roll_sheet
from play.rolls.rules.actions import Setting, plan_action
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.rolls import Plan
from play.rolls.rules.teamwork import impairment, weakness


def plan_indulge(context: PrincessContext, choices: rules.IndulgeChoices) -> Plan:
    return rules.plan_indulgence(context.sheet, choices)


def plan_borrow(context: PrincessContext, choices: rules.BorrowChoices) -> Plan:
    return rules.plan_borrowing(context.sheet, choices)


def plan_project_work(context: PrincessContext, choices: ActionChoices) -> Plan:
    project = Project.objects.filter(kingdom=context.kingdom, stages__clock__ref=choices.clock).first()
    if project:
        context = context.when(*project_conditions(project.reward))
    return plan_action_roll(context, choices)


def plan_recovery(context: PrincessContext, choices: ActionChoices) -> Plan:
    plan = plan_action_roll(context, choices)
    budget = budget_of(context.princess)
    is_free = budget is None or budget.has_free_recover
    return replace(plan, effect=(plan.effect or Sum()) + rules.recovering_alone(is_free))


def plan_treatment(context: PrincessContext, choices: rules.TreatmentChoices) -> Plan:
    """The dice are the carer's: a friend's Action, or the quality of subjects or of an expert."""
    kingdom = context.kingdom
    friend = kingdom.princesses.filter(ref=choices.carer).first()
    if friend:
        care = ActionChoices(choices.action, effect=choices.effect, extra_dice=choices.extra_dice)
        carer = PrincessContext(friend, kingdom, roll_sheet(friend, kingdom)).when(*context.conditions)
        plan = plan_action(carer.sheet, care, Setting())
        # The patient makes the roll, and may not spend what is her carer's.
        return replace(plan, offer_targets=())

    modifiers = kingdom_modifiers(kingdom)
    subject = kingdom.subjects.filter(ref=choices.carer).first()
    if subject:
        quality = group_of(subject, kingdom).quality + impairment(subject.harm)
        hindrance = weakness(subject.harm)
    else:
        quality = modifiers.accepting([choices.carer]).sum(Target.EXPERT_QUALITY)
        hindrance = Sum()
    return rules.plan_care(quality, hindrance, modifiers.when(*context.conditions), choices)


def plan_report_submission(context: PrincessContext, choices: rules.SubmissionChoices) -> Plan:
    report = context.kingdom.reports.get(ref=choices.target)
    return rules.plan_submission(report.quality or 0, choices)
