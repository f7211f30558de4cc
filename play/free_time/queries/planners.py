"""The planners of those Free Time rolls that are more, or other, than a plain roll of an Action."""

from dataclasses import replace

from campaigns.rules.sums import Sum
from kingdoms.models import Subject
from kingdoms.queries.kingdoms import group_of, kingdom_modifiers
from play.free_time.queries.budgets import budget_of
from play.free_time.rules import activities as rules
from play.rolls.queries.planners import conditions_of_project, order_for, plan_action_roll
from play.rolls.queries.plans import PrincessContext, roll_sheet
from play.rolls.rules.actions import Setting, plan_action
from play.rolls.rules.choices import ActionChoices, SubjectChoices
from play.rolls.rules.rolls import Plan
from play.rolls.rules.subjects import plan_subjects
from princesses.models import Princess


def plan_indulge(context: PrincessContext, choices: rules.IndulgeChoices) -> Plan:
    return rules.plan_indulgence(context.sheet, choices)


def plan_borrow(context: PrincessContext, choices: rules.BorrowChoices) -> Plan:
    return rules.plan_borrowing(context.sheet, choices)


def plan_project_work(context: PrincessContext, choices: ActionChoices) -> Plan:
    return plan_action_roll(context.when(*conditions_of_project(context.kingdom, choices.clock)), choices)


def plan_recovery(context: PrincessContext, choices: ActionChoices) -> Plan:
    plan = plan_action_roll(context, choices)
    budget = budget_of(context.princess)
    is_free = budget is None or budget.has_free_recover
    return replace(plan, effect=(plan.effect or Sum()) + rules.recovering_alone(is_free))


def _plan_friends_care(context: PrincessContext, friend: Princess, choices: rules.TreatmentChoices) -> Plan:
    carer = PrincessContext(friend, context.kingdom, roll_sheet(friend, context.kingdom))
    sheet = carer.when(*context.conditions).helping(context.princess.ref).sheet
    # The patient makes the roll, and may not spend what is her carer's.
    sheet = replace(sheet, modifiers=sheet.modifiers.barring(rules.spends_something))
    care = ActionChoices(
        choices.action, effect=choices.effect, extra_dice=choices.extra_dice, offers=choices.offers
    )
    return plan_action(sheet, care, Setting())


def _plan_subjects_care(context: PrincessContext, subject: Subject, choices: rules.TreatmentChoices) -> Plan:
    task = SubjectChoices(
        subject.ref, position="", effect=choices.effect, extra_dice=choices.extra_dice, offers=choices.offers
    )
    group = group_of(subject, context.kingdom)
    return plan_subjects(group, task, order_for(subject), context.conditions, rules.SUBJECTS_CARE)


def plan_treatment(context: PrincessContext, choices: rules.TreatmentChoices) -> Plan:
    """The dice are the carer's: a friend's Action, or the quality of subjects or of an expert."""
    friend = context.kingdom.princesses.filter(ref=choices.carer).first()
    if friend:
        return _plan_friends_care(context, friend, choices)
    subject = context.kingdom.subjects.filter(ref=choices.carer).first()
    if subject:
        return _plan_subjects_care(context, subject, choices)
    return rules.plan_experts_care(kingdom_modifiers(context.kingdom).when(*context.conditions), choices)


def plan_report_submission(context: PrincessContext, choices: rules.SubmissionChoices) -> Plan:
    report = context.kingdom.reports.get(ref=choices.target)
    return rules.plan_submission(report.quality or 0, choices)
