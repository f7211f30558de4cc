"""The planners of a scene's rolls. Each looks up the rows that its choices name, and asks the rules."""

from dataclasses import replace

from campaigns.models import Clock
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from dice.service import Outcome
from kingdoms.models import Kingdom, Project, Subject
from kingdoms.queries.kingdoms import group_of, kingdom_modifiers
from kingdoms.rules.growth import project_conditions
from play.models import Aid, Consequence, GroupAction
from play.progress.queries.subjects import subjects_free_time
from play.rolls.queries.aids import aids_for, assistant_of, orders_for
from play.rolls.queries.plans import PrincessContext, TableContext
from play.rolls.rules import magic, subjects
from play.rolls.rules.actions import Setting, plan_action
from play.rolls.rules.choices import (
    ActionChoices,
    BorderChoices,
    FortuneChoices,
    ResistChoices,
    SubjectChoices,
)
from play.rolls.rules.pools import plan_fortune
from play.rolls.rules.resistance import plan_regaining_spark, plan_resistance
from play.rolls.rules.rolls import Boost, Plan
from play.rolls.rules.teamwork import group_stress
from princesses.queries import sheet_of

_SCHOOLS_THAT_HELP = ("healing", "shield")


def plan_action_roll(context: PrincessContext, choices: ActionChoices, more_dice: Sum | None = None) -> Plan:
    """Any roll of an Action, with the help that waits for the princess and the group that she deals with."""
    aids = aids_for(context.princess) if choices.is_rolled else []
    assistant = assistant_of(context.princess, choices, aids)
    setting = Setting(
        assistant=assistant.name if assistant else "",
        set_up=next((aid.boost for aid in aids if aid.kind == Aid.Kind.SET_UP), None),
        their_tier=choices.their_tier,
        dice=more_dice or Sum(),
    )
    relation = context.kingdom.relations.filter(ref=choices.relation).first() if choices.relation else None
    if relation:
        setting = replace(setting, relations=relation.level, reputation=relation.reputation)
        if choices.their_tier is None:
            setting = replace(setting, their_tier=relation.their_tier)
    return plan_action(context.sheet, choices, setting)


def _most_for_leading(context: PrincessContext, group: GroupAction) -> int:
    """The leader's Stress if every roll that is still to come fails."""
    parts = group.parts.select_related("roll")
    outcomes = [part.roll.result.outcome if part.roll else Outcome.FAILURE for part in parts]
    return group_stress(outcomes, context.sheet.modifiers).total


def plan_group_roll(context: PrincessContext, choices: ActionChoices) -> Plan:
    group = GroupAction.objects.filter(campaign=context.princess.campaign_id, ref=choices.answers).first()
    if group is None:
        return plan_action_roll(context, choices)
    if group.leader_id == context.princess.pk:
        plan = plan_action_roll(context.when(Condition.LEADS_GROUP), choices)
        return replace(plan, most_stress=_most_for_leading(context, group))
    from_the_leader = sheet_of(group.leader).modifiers.sum(Target.GROUP_DICE)
    return plan_action_roll(context, choices, from_the_leader)


def plan_set_up(context: PrincessContext, choices: ActionChoices) -> Plan:
    return plan_action_roll(context.helping(choices.target), choices)


def plan_command(context: PrincessContext, choices: ActionChoices) -> Plan:
    from_the_subjects = Sum()
    subject = context.kingdom.subjects.filter(ref=choices.target).first()
    if subject:
        from_the_subjects = group_of(subject, context.kingdom).modifiers.sum(Target.COMMAND_DICE)
    return replace(plan_action_roll(context, choices, from_the_subjects), most_stress=1)


def plan_explosion(context: PrincessContext, choices: ActionChoices) -> Plan:
    plan = plan_action_roll(context, choices)
    return replace(plan, offer_targets=(*plan.offer_targets, Target.EXPLOSION_CHAOS))


def plan_spell(context: PrincessContext, choices: ActionChoices) -> Plan:
    context = context.when(*Condition.of_spell(choices.school))
    if choices.school in _SCHOOLS_THAT_HELP:
        context = context.helping(choices.target)
    else:
        context = context.when(Condition.OPEN_ENDED)
    return magic.as_spell(plan_action_roll(context, choices), choices)


def plan_resistance_roll(context: PrincessContext, choices: ResistChoices) -> Plan:
    protecting = ""
    if choices.answers:
        faced = Consequence.objects.filter(princess=context.princess, ref=choices.answers).first()
        if faced and faced.protected:
            protecting = faced.protected.ref
    return plan_resistance(context.sheet, choices, protecting)


def plan_spark_regained(context: PrincessContext, choices: ResistChoices) -> Plan:
    return plan_regaining_spark(context.sheet, choices)


def plan_fortune_roll(context: TableContext, choices: FortuneChoices) -> Plan:
    return plan_fortune(choices)


def conditions_of_project(kingdom: Kingdom, clock_ref: str) -> tuple[Condition, ...]:
    """Those that work on this clock meets, whoever does it. None, unless it is a project's."""
    if not clock_ref:
        return ()
    project = Project.objects.filter(kingdom=kingdom, stages__clock__ref=clock_ref).first()
    if project:
        return project_conditions(project.reward)
    clocks = Clock.objects.filter(campaign=kingdom.campaign_id, ref=clock_ref, kind=Clock.Kind.PROJECT)
    return (Condition.PROJECT,) if clocks.exists() else ()


def order_for(subject: Subject) -> Boost | None:
    """What a princess's command gave them for their next roll."""
    return next((order.boost for order in orders_for(subject)), None)


def plan_subjects_roll(context: TableContext, choices: SubjectChoices) -> Plan:
    subject = context.campaign.subject_set.select_related("kingdom").get(ref=choices.subject)
    # Saves reading the campaign again, for its rule book.
    subject.kingdom.campaign = context.campaign
    group = group_of(subject, subject.kingdom)
    order = order_for(subject) if choices.how == "commanded" else None
    conditions = context.conditions
    # Only subjects who do the task themselves tick its clock.
    if choices.how in ("commanded", "alone"):
        conditions += conditions_of_project(subject.kingdom, choices.clock)
    if Condition.PROJECT in conditions or subjects_free_time(subject.kingdom):
        conditions += (Condition.FREE_TIME,)
        choices = replace(choices, position="")
    return subjects.plan_subjects(group, choices, order, conditions)


def plan_border_roll(context: TableContext, choices: BorderChoices) -> Plan:
    kingdom = context.campaign.kingdom_set.get(ref=choices.kingdom)
    modifiers = kingdom_modifiers(kingdom).when(*context.conditions)
    return subjects.plan_border(kingdom.tier, modifiers, choices)
