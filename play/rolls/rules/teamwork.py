"""Working with other princesses, and with subjects."""

import math
from collections.abc import Sequence
from dataclasses import replace

from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from dice.service import Outcome
from play.rolls.rules.actions import push_to_help
from play.rolls.rules.outcomes import has_consequence, has_failed
from play.rolls.rules.rolls import Boost
from princesses.rules.sheet import Sheet

HOW = {"commanded": "Commanded", "led": "Led, to Set Up", "alone": "On their own", "fortune": "Their luck"}


def assist_cost(giver: Sheet, modifiers: Modifiers) -> Sum:
    """`modifiers` are the giver's, with all that holds for this Assist."""
    cost = Sum.of("Assist", 1, "topic/assist") + modifiers.sum(Target.ASSIST_COST)
    return cost.at_least(0) + push_to_help(giver)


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
