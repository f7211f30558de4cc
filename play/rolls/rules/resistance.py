"""Resisting a consequence: the roll, its price, and what is left."""

from dataclasses import replace

from campaigns.rules.sums import Sum
from catalogue.rules.actions import ATTRIBUTES
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import AT_ONCE, UNMEASURED, Target
from dice.service import Outcome, PoolResult
from play.rolls.rules.choices import ResistChoices
from play.rolls.rules.pools import Draft, Reach, build_plan
from play.rolls.rules.rolls import POSITIONS, Plan
from princesses.rules.sheet import Sheet

WORST_RESISTANCE = 5
SUGGESTIONS = {
    "controlled": "level 1 Harm, one tick, a delay or unwelcome notice",
    "risky": "level 2 Harm, two ticks, being cornered or being caught",
    "desperate": "level 3 Harm, three ticks, a raised alarm or being carried off",
}
_REACH = Reach(
    dice=(Target.RESISTANCE_DICE,),
    others=(Target.RESISTANCE_COST, Target.RESISTANCE_SPARK, *AT_ONCE, *UNMEASURED),
)


def severity(position: str) -> int:
    """The level of consequence that a Position suggests. A roll with none counts as Risky."""
    return POSITIONS.index(position or "risky") + 1


def plan_resistance(sheet: Sheet, choices: ResistChoices, protecting: str = "") -> Plan:
    """`protecting` is the reference of the princess whose consequence it was."""
    attribute = choices.attribute
    modifiers = sheet.modifiers.accepting(choices.offers).when(Condition.of_attribute(attribute))
    if protecting:
        modifiers = modifiers.when(Condition.PROTECT).concerning(protecting)
    pool = Sum.of(attribute.capitalize(), sheet.rating(attribute), f"attribute/{attribute}")
    plan = build_plan(Draft(pool, extra_dice=choices.extra_dice), _REACH, modifiers)
    return replace(plan, most_stress=max(0, WORST_RESISTANCE + modifiers.sum(Target.RESISTANCE_COST).total))


def attributes_that_regain_spark(modifiers: Modifiers) -> list[str]:
    """Those with which a princess can make a resistance roll against nothing, for Spark."""
    found = []
    for attribute in ATTRIBUTES:
        rolling = modifiers.when(Condition.RESISTANCE, Condition.of_attribute(attribute))
        if rolling.grants(Target.RESISTANCE_SPARK) or rolling.offers(Target.RESISTANCE_SPARK):
            found.append(attribute)
    return found


def plan_regaining_spark(sheet: Sheet, choices: ResistChoices) -> Plan:
    plan = plan_resistance(sheet, choices)
    if plan.modifiers.grants(Target.RESISTANCE_SPARK):
        return plan
    return replace(plan, mistakes={"attribute": "Nothing of hers regains Spark with this roll."})


def resistance_cost(result: PoolResult, modifiers: Modifiers) -> Sum:
    if result.outcome is Outcome.CRITICAL:
        return Sum.of("A critical clears 1", -1, "topic/resistance")
    cost = Sum.of("Resisting", 6, "topic/resistance").plus("The die", -result.read)
    return (cost + modifiers.sum(Target.RESISTANCE_COST)).at_least(0)


def after_resisting(level: int, is_harm: bool, is_stubborn: bool) -> int:
    taken_off = 1 if is_harm or is_stubborn else 2
    return max(0, level - taken_off)
