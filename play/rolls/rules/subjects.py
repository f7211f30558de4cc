"""The rolls that a kingdom makes without a princess: its subjects', and its border's."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from kingdoms.rules.subjects import IMPAIRED, WEAKENED, Group
from play.rolls.rules.choices import BorderChoices, SubjectChoices
from play.rolls.rules.pools import Draft, Reach, build_plan, starting_effect
from play.rolls.rules.rolls import Boost, Plan, safer, traded

AT_WORK = Reach(
    dice=(Target.SUBJECT_DICE, Target.WORK_DICE),
    effect=(Target.SUBJECT_EFFECT, Target.WORK_EFFECT),
    others=(Target.EXPERT_QUALITY,),
)
_LUCK = Reach(dice=(Target.SUBJECT_LUCK,))
_BORDER = Reach(dice=(Target.BORDER_DICE,), effect=(Target.BORDER_EFFECT,))


def plan_luck(modifiers: Modifiers) -> Plan:
    """Any fortune roll for a subject group."""
    return build_plan(Draft(Sum.of("Fortune", 1, "topic/fortune-roll")), _LUCK, modifiers)


def _draft(group: Group, choices: SubjectChoices, order: Boost) -> Draft:
    dice = Sum().plus(order.label, order.dice)
    effect = starting_effect(choices.effect).plus(order.label, order.effect)
    if group.harm >= IMPAIRED:
        dice = dice.plus("Impaired", -1, "topic/subject-harm")
    if group.harm >= WEAKENED:
        effect = effect.plus("Weakened", -1, "topic/subject-harm")
    return Draft(
        own=group.quality,
        dice=dice,
        extra_dice=choices.extra_dice,
        # Subjects who are led roll a Set Up, which has no Effect of its own.
        effect=None if choices.how == "led" else effect,
        position=choices.position,
        safer_by=order.position,
        tier=group.tier,
        their_tier=choices.their_tier,
        rolls_tier=not (group.are_fairies or group.modifiers.grants(Target.SUBJECT_NO_QUALITY)),
    )


def _traded(plan: Plan, trade: str) -> Plan:
    if plan.position and plan.modifiers.grants(Target.SUBJECT_RECKLESS):
        # They trade whatever they are told, so it is no mistake if there was no Position left to trade.
        return replace(traded(plan, "effect"), position="desperate", mistakes={})
    return traded(plan, trade)


def _ends_controlled(draft: Draft, trade: str, modifiers: Modifiers) -> bool:
    if not draft.position:
        return False
    terms = Plan(Sum(), draft.effect, safer(draft.position, draft.safer_by), modifiers=modifiers)
    return _traded(terms, trade).position == "controlled"


def plan_subjects(
    group: Group,
    choices: SubjectChoices,
    order: Boost | None,
    conditions: Sequence[Condition],
    reach: Reach = AT_WORK,
) -> Plan:
    """`order` is what a princess's command gave them, if she rolled one."""
    modifiers = group.modifiers.accepting(choices.offers).when(*conditions)
    if choices.how == "fortune":
        return plan_luck(modifiers)

    draft = _draft(group, choices, order or Boost(""))
    modifiers = modifiers.when(Condition.SUBJECTS_ROLL).when_true(
        {
            Condition.COMMANDED: choices.how == "commanded",
            Condition.LED: choices.how == "led",
            Condition.ABROAD: choices.abroad,
            Condition.TRADED: choices.position and choices.trade == "effect",
            Condition.CONTROLLED: _ends_controlled(draft, choices.trade, modifiers),
            # An order that was given has passed any test of how it must be given.
            Condition.STYLISH: order is not None,
        }
    )
    plan = _traded(build_plan(draft, reach, modifiers), choices.trade)
    if plan.effect is not None and plan.effect.total == 0:
        return replace(plan, effect=plan.effect + plan.modifiers.sum(Target.SUBJECT_LEAST_EFFECT))
    return plan


def plan_border(tier: int, modifiers: Modifiers, choices: BorderChoices) -> Plan:
    draft = Draft(
        own=Sum.of("The kingdom's Tier", tier, "topic/tier"),
        extra_dice=choices.extra_dice,
        effect=starting_effect(STANDARD_EFFECT),
        tier=tier,
        their_tier=choices.their_tier,
        rolls_tier=True,
    )
    return build_plan(draft, _BORDER, modifiers.accepting(choices.offers))
