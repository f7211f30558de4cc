from dataclasses import dataclass

from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import Sum
from catalogue.rules.modifiers import Modifiers
from dice.service import Outcome
from play.rules.rolls import Plan
from princesses.rules.sheet import Sheet

ACTION_PRICE = 1
_CALMING = {
    Outcome.FUMBLE: 1,
    Outcome.FAILURE: 1,
    Outcome.PARTIAL: 2,
    Outcome.SUCCESS: 3,
    Outcome.CRITICAL: 5,
}


@dataclass(frozen=True)
class IndulgeChoices:
    extra_dice: int = 0


def allowance(at_war: bool, modifiers: Modifiers) -> Sum:
    actions = Sum.of("Free Time", 2, "topic/free-time").plus("At war", -at_war, "topic/war")
    return actions + modifiers.when("at_war" * at_war).sum("free_time_actions")


def training_xp(track: str, modifiers: Modifiers) -> Sum:
    return Sum.of("Training", 1, "topic/train") + modifiers.when(track).sum("training_xp")


def calming(outcome: Outcome, effect: int) -> Sum:
    """The change in Chaos."""
    change = Sum.of(f"Calm The Wilds: {outcome}", -_CALMING[outcome], "topic/calm-the-wilds")
    return change.plus("Effect", STANDARD_EFFECT - effect, "topic/effect").at_most(0, "It never adds Chaos")


def plan_indulgence(sheet: Sheet, choices: IndulgeChoices) -> Plan:
    lowest = sheet.lowest_attribute
    pool = Sum.of(f"{lowest.capitalize()}, her lowest Attribute", sheet.rating(lowest), "topic/indulge")
    return Plan(pool.plus("Other dice", choices.extra_dice))


def is_obsession(stress: int, cleared: int) -> bool:
    return cleared > stress
