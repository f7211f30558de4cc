"""Working with other princesses, and with subjects."""

import math
from collections.abc import Sequence
from dataclasses import replace

from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from dice.service import Outcome
from kingdoms.rules.subjects import IMPAIRED, WEAKENED, Group
from play.rolls.rules.choices import BorderChoices, SubjectChoices
from play.rolls.rules.outcomes import has_consequence, has_failed
from play.rolls.rules.rolls import Boost, Plan, effect_name, safer, tier_effect, traded

HOW = {"commanded": "Commanded", "led": "Led, to Set Up", "alone": "On their own", "fortune": "Their luck"}


def assist_cost(modifiers: Modifiers) -> Sum:
    return (Sum.of("Assist", 1, "topic/assist") + modifiers.sum(Target.ASSIST_COST)).at_least(0)


def group_stress(outcomes: Sequence[Outcome], modifiers: Modifiers) -> Sum:
    failures = len([outcome for outcome in outcomes if has_failed(outcome)])
    stress = Sum.of(f"{counted(failures, 'failure')} in her group", failures, "topic/group-action")
    modifiers = modifiers.counting({Count.TWO_FAILURES: math.ceil(failures / 2)})
    return (stress + modifiers.sum(Target.GROUP_STRESS)).at_least(0)


def boost_from(label: str, outcome: Outcome, gives: str) -> Boost:
    """From a command, or from subjects' Set Up: one benefit on 4 or more, and both on a critical."""
    if has_failed(outcome):
        return Boost(label)
    if outcome is Outcome.CRITICAL:
        return Boost(label, effect=1, position=1)
    return Boost(label, position=1) if gives == "position" else Boost(label, effect=1)


def order_from(label: str, outcome: Outcome, gives: str, modifiers: Modifiers) -> Boost:
    if modifiers.grants(Target.COMMAND_IGNORED):
        return Boost(label)
    boost = boost_from(label, outcome, gives)
    return replace(boost, dice=1) if outcome is Outcome.CRITICAL else boost


def command_stress(outcome: Outcome | None, modifiers: Modifiers) -> Sum:
    """With no outcome, the princess gave the word, or led them, and made no roll."""
    stress = Sum()
    if outcome is not None and has_consequence(outcome):
        stress = Sum.of("Commanding subjects", 1, "topic/commanding-subjects")
    else:
        modifiers = modifiers.when(Condition.CLEAN)
    return (stress + modifiers.sum(Target.COMMAND_STRESS)).at_least(0)


def impairment(harm: int) -> Sum:
    """What subjects' Harm takes from their dice."""
    return Sum.of("Impaired", -1, "topic/subject-harm") if harm >= IMPAIRED else Sum()


def weakness(harm: int) -> Sum:
    """What subjects' Harm takes from their Effect."""
    return Sum.of("Weakened", -1, "topic/subject-harm") if harm >= WEAKENED else Sum()


def _subjects_terms(group: Group, choices: SubjectChoices, order: Boost, modifiers: Modifiers) -> Plan:
    """Their Position and Effect after any trade, with no dice yet."""
    effect = Sum.of(effect_name(choices.effect), choices.effect, "topic/effect")
    effect += tier_effect(group.tier, choices.their_tier)
    effect = effect.plus(order.label, order.effect) + weakness(group.harm)
    plan = Plan(pool=Sum(), effect=effect, position=safer(choices.position, order.position))
    if modifiers.grants(Target.SUBJECT_RECKLESS):
        # They trade whatever they are told, so it is no mistake if there was no Position left to trade.
        return replace(traded(plan, "effect"), position="desperate", mistakes={})
    return traded(plan, choices.trade)


def plan_subjects(
    group: Group, choices: SubjectChoices, order: Boost | None, conditions: Sequence[Condition]
) -> Plan:
    """`order` is what a princess's command gave them, if she rolled one."""
    modifiers = group.modifiers.accepting(choices.offers).when(*conditions)
    if choices.how == "fortune":
        luck = Sum.of("Fortune", 1, "topic/fortune-roll") + modifiers.sum(Target.SUBJECT_LUCK)
        return Plan(luck, modifiers=modifiers)

    boost = order or Boost("")
    terms = _subjects_terms(group, choices, boost, modifiers)
    modifiers = modifiers.when_true(
        {
            Condition.COMMANDED: choices.how == "commanded",
            Condition.LED: choices.how == "led",
            Condition.ABROAD: choices.abroad,
            Condition.TRADED: choices.trade,
            Condition.CONTROLLED: terms.position == "controlled",
            # An order that was given has passed any test of how it must be given.
            Condition.STYLISH: order is not None,
        }
    )
    effect = (terms.effect or Sum()) + modifiers.sum(Target.SUBJECT_EFFECT)
    if effect.total == 0:
        effect += modifiers.sum(Target.SUBJECT_LEAST_EFFECT)
    pool = group.quality + impairment(group.harm) + modifiers.sum(Target.SUBJECT_DICE)
    return replace(
        terms,
        pool=pool.plus(boost.label, boost.dice).plus("Other dice", choices.extra_dice),
        effect=effect,
        modifiers=modifiers,
        offer_targets=(Target.SUBJECT_DICE, Target.SUBJECT_EFFECT),
    )


def plan_border(tier: int, modifiers: Modifiers, choices: BorderChoices) -> Plan:
    pool = Sum.of("The kingdom's Tier", tier, "topic/tier") + modifiers.sum(Target.BORDER_DICE)
    effect = Sum.of(effect_name(STANDARD_EFFECT), STANDARD_EFFECT, "topic/effect")
    effect += tier_effect(tier, choices.their_tier) + modifiers.sum(Target.BORDER_EFFECT)
    return Plan(pool.plus("Other dice", choices.extra_dice), effect)
