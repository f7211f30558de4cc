"""Working with other princesses, and with subjects."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from dice.service import Outcome
from kingdoms.rules.subjects import IMPAIRED, WEAKENED, Group
from play.rolls.rules.choices import BorderChoices, SubjectChoices
from play.rolls.rules.rolls import (
    Boost,
    Plan,
    effect_name,
    has_consequence,
    has_failed,
    safer,
    tier_effect,
    traded,
)

HOW = {"commanded": "Commanded", "led": "Led, to Set Up", "alone": "On their own", "fortune": "Their luck"}


def assist_cost(modifiers: Modifiers) -> Sum:
    return (Sum.of("Assist", 1, "topic/assist") + modifiers.sum(Target.ASSIST_COST)).at_least(0)


def group_stress(outcomes: Sequence[Outcome], modifiers: Modifiers) -> Sum:
    failures = sum(map(has_failed, outcomes))
    stress = Sum.of(f"{counted(failures, 'failure')} in her group", failures, "topic/group-action")
    return (
        stress + modifiers.counting({Count.TWO_FAILURES: (failures + 1) // 2}).sum(Target.GROUP_STRESS)
    ).at_least(0)


def boost_from(label: str, outcome: Outcome, gives: str) -> Boost:
    """From a command, or from subjects' Set Up: one benefit on 4 or more, and both on a critical."""
    if has_failed(outcome):
        return Boost(label)
    is_critical = outcome is Outcome.CRITICAL
    return Boost(
        label, effect=int(is_critical or gives == "effect"), position=int(is_critical or gives == "position")
    )


def order_from(label: str, outcome: Outcome, gives: str, modifiers: Modifiers) -> Boost:
    if modifiers.grants(Target.COMMAND_IGNORED):
        return Boost(label)
    return replace(boost_from(label, outcome, gives), dice=int(outcome is Outcome.CRITICAL))


def command_stress(outcome: Outcome | None, modifiers: Modifiers) -> Sum:
    """With no outcome she gave the word, or led them, and made no roll."""
    is_trying = outcome is not None and has_consequence(outcome)
    stress = Sum().plus("Commanding subjects", is_trying, "topic/commanding-subjects")
    return (
        stress + modifiers.when_true({Condition.CLEAN: not is_trying}).sum(Target.COMMAND_STRESS)
    ).at_least(0)


def impairment(harm: int) -> Sum:
    """What subjects' Harm takes from their dice."""
    return Sum.of("Impaired", -1, "topic/subject-harm") if harm >= IMPAIRED else Sum()


def weakness(harm: int) -> Sum:
    """What subjects' Harm takes from their Effect."""
    return Sum.of("Weakened", -1, "topic/subject-harm") if harm >= WEAKENED else Sum()


def plan_subjects(
    group: Group, choices: SubjectChoices, order: Boost | None, conditions: Sequence[Condition]
) -> Plan:
    modifiers = group.modifiers.accepting(choices.offers).when(*conditions)
    if choices.how == "fortune":
        return Plan(
            Sum.of("Fortune", 1, "topic/fortune-roll") + modifiers.sum(Target.SUBJECT_LUCK),
            modifiers=modifiers,
        )
    boost = order or Boost("")
    effect = Sum.of(effect_name(choices.effect), choices.effect, "topic/effect") + tier_effect(
        group.tier, choices.their_tier
    )
    effect = effect.plus(boost.label, boost.effect).plus(
        "Weakened", -(group.harm >= WEAKENED), "topic/subject-harm"
    )
    plan = Plan(Sum(), effect, safer(choices.position, boost.position))
    if modifiers.grants(Target.SUBJECT_RECKLESS):
        plan = replace(traded(plan, "effect"), position="desperate", mistakes={})
    else:
        plan = traded(plan, choices.trade)
    modifiers = modifiers.when_true(
        {
            Condition.COMMANDED: choices.how == "commanded",
            Condition.LED: choices.how == "led",
            Condition.ABROAD: choices.abroad,
            Condition.TRADED: choices.trade,
            Condition.CONTROLLED: plan.position == "controlled",
            # An order that was given has passed any test of how it must be given.
            Condition.STYLISH: order is not None,
        }
    )
    effect = (plan.effect or Sum()) + modifiers.sum(Target.SUBJECT_EFFECT)
    pool = group.quality.plus("Impaired", -(group.harm >= IMPAIRED), "topic/subject-harm") + modifiers.sum(
        Target.SUBJECT_DICE
    )
    return replace(
        plan,
        pool=pool.plus(boost.label, boost.dice).plus("Other dice", choices.extra_dice),
        effect=effect + modifiers.sum(Target.SUBJECT_LEAST_EFFECT) if effect.total == 0 else effect,
        modifiers=modifiers,
        offer_targets=(Target.SUBJECT_DICE, Target.SUBJECT_EFFECT),
    )


def plan_border(tier: int, modifiers: Modifiers, choices: BorderChoices) -> Plan:
    pool = Sum.of("The kingdom's Tier", tier, "topic/tier") + modifiers.sum(Target.BORDER_DICE)
    effect = Sum.of(effect_name(2), 2, "topic/effect") + tier_effect(tier, choices.their_tier)
    return Plan(pool.plus("Other dice", choices.extra_dice), effect + modifiers.sum(Target.BORDER_EFFECT))
