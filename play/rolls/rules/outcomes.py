"""What follows from how the dice fell."""

from dataclasses import replace

from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from dice.service import Outcome
from play.rolls.rules.rolls import Plan

_CONDITIONS = {
    Outcome.FUMBLE: (Condition.FUMBLED, Condition.FAILED),
    Outcome.FAILURE: (Condition.FAILED,),
    Outcome.PARTIAL: (),
    Outcome.SUCCESS: (Condition.CLEAN,),
    Outcome.CRITICAL: (Condition.CLEAN, Condition.CRITICAL),
}
_EFFECT_CHANGES = {Outcome.PARTIAL: -1, Outcome.SUCCESS: 0, Outcome.CRITICAL: 1}
_ONE_TO_FIVE = {
    Outcome.FUMBLE: 1,
    Outcome.FAILURE: 1,
    Outcome.PARTIAL: 2,
    Outcome.SUCCESS: 3,
    Outcome.CRITICAL: 5,
}


def outcome_conditions(outcome: Outcome) -> tuple[Condition, ...]:
    return _CONDITIONS[outcome]


def with_late_effect(plan: Plan, outcome: Outcome) -> Plan:
    """Add the modifiers of its Effect that waited for the outcome."""
    if plan.effect is None:
        return plan
    modifiers = plan.modifiers.when(*outcome_conditions(outcome))
    applying = [reason for target in plan.effect_targets for reason in modifiers.sum(target)]
    known = [reason for target in plan.effect_targets for reason in plan.modifiers.sum(target)]
    late = Sum(tuple(reason for reason in applying if reason not in [*plan.effect, *known]))
    return replace(plan, effect=plan.effect + late)


def has_consequence(outcome: Outcome) -> bool:
    return outcome not in (Outcome.SUCCESS, Outcome.CRITICAL)


def has_failed(outcome: Outcome) -> bool:
    return outcome in (Outcome.FUMBLE, Outcome.FAILURE)


def achieved(outcome: Outcome, effect: int) -> int:
    """The level of Effect that a roll reached, given its Effect before the dice."""
    if has_failed(outcome):
        return 0
    return max(0, effect + _EFFECT_CHANGES[outcome])


def one_to_five(outcome: Outcome) -> int:
    """The row that many tables share, on which a fumble is no worse than a failure."""
    return _ONE_TO_FIVE[outcome]


def action_xp(position: str, outcome: Outcome) -> Sum:
    if position == "desperate":
        return Sum.of("A Desperate roll", 1, "topic/xp")
    if position and has_failed(outcome):
        return Sum.of("Failed with a consequence", 1, "topic/xp")
    return Sum()
