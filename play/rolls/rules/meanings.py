"""What a roll means, in its own terms. The odds before it and the log after it use the same words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from campaigns.rules import clocks
from campaigns.rules.sums import counted
from catalogue.rules.targets import Target
from dice.service import Outcome, PoolResult
from play.rolls.rules import magic, resistance, teamwork
from play.rolls.rules.outcomes import achieved, has_failed
from play.rolls.rules.rolls import Plan, effect_name
from princesses.rules.sheet import Sheet


@dataclass(frozen=True)
class Reading:
    """How the dice fell, or might fall, with all else that their meaning depends on."""

    result: PoolResult
    plan: Plan
    choices: Any
    sheet: Sheet
    """The princess's, before the roll. It is blank for a roll that is no princess's."""

    @property
    def outcome(self) -> Outcome:
        return self.result.outcome

    @property
    def effect(self) -> int:
        return clocks.STANDARD_EFFECT if self.plan.effect is None else self.plan.effect.total


Meaning = Callable[[Reading], str]


@dataclass(frozen=True, kw_only=True)
class Meanings:
    """A meaning that depends on the outcome alone."""

    fumble: str
    failure: str
    partial: str
    success: str
    critical: str

    def __call__(self, reading: Reading) -> str:
        return self.of(reading.outcome)

    def of(self, outcome: Outcome) -> str:
        return {
            Outcome.FUMBLE: self.fumble,
            Outcome.FAILURE: self.failure,
            Outcome.PARTIAL: self.partial,
            Outcome.SUCCESS: self.success,
            Outcome.CRITICAL: self.critical,
        }[outcome]


def by_amount(sentence: str, amount_for: Callable[[Outcome], int]) -> Meaning:
    """Fill the sentence's `{}` from the rule that the move applies, so that the two cannot disagree."""
    return lambda reading: sentence.format(amount_for(reading.outcome))


FORTUNE = Meanings(
    fumble="As bad as it gets",
    failure="It goes poorly",
    partial="A mixed result",
    success="It goes well",
    critical="As good as it gets",
)
SET_UP = Meanings(
    fumble="No opening, and two consequences",
    failure="No opening, and a consequence",
    partial="An opening, at a price",
    success="An opening",
    critical="An opening",
)
_HERS = Meanings(
    fumble="A fumble, with two consequences",
    failure="She fails, and it costs her",
    partial="She does it, at a price",
    success="She does it",
    critical="A critical: she does it, and more",
)
_THEIRS = Meanings(
    fumble="A fumble",
    failure="They fail",
    partial="They do it, at a price",
    success="They do it",
    critical="A critical: they do it, and more",
)


def _unless_in_vain(meanings: Meanings, outcome: Outcome, effect: int) -> str:
    if outcome is Outcome.CRITICAL:
        effect += 1
    if effect > 0 or has_failed(outcome):
        return meanings.of(outcome)
    price = ", and at a price" if outcome is Outcome.PARTIAL else ""
    return f"It works, but with {effect_name(effect)}{price}"


def action(reading: Reading) -> str:
    return _unless_in_vain(_HERS, reading.outcome, reading.effect)


def of_the_group(outcome: Outcome, effect: int) -> str:
    return _unless_in_vain(_THEIRS, outcome, effect)


def clock_gains(ticks: int) -> str:
    return f"The clock gains {counted(ticks, 'tick')}" if ticks else "The clock does not move"


def clock_work(reading: Reading) -> str:
    if reading.outcome is Outcome.FUMBLE:
        return "A fumble: any progress is lost"
    bonus = reading.plan.modifiers.sum(Target.TICKS)
    return clock_gains(clocks.friendly_ticks(reading.outcome, 0, reading.effect, bonus).total)


def subjects(reading: Reading) -> str:
    if reading.choices.how == "fortune":
        return FORTUNE(reading)
    if reading.choices.how == "led":
        return replace(SET_UP, fumble="No opening", critical="An opening, for Effect and Position")(reading)
    # In Free Time they have no Position, and so no price.
    meanings = _THEIRS if reading.plan.position else replace(_THEIRS, partial="They make some headway")
    return _unless_in_vain(meanings, reading.outcome, reading.effect)


def command(reading: Reading) -> str:
    modifiers = reading.plan.modifiers
    order = teamwork.order_from("", reading.outcome, reading.choices.gives, modifiers)
    gains = {"+1d": order.dice, "+1 Effect": order.effect, "a better Position": order.position}
    return f"They gain {', '.join(name for name, amount in gains.items() if amount) or 'nothing'}"


def resisting(reading: Reading) -> str:
    cost = resistance.resistance_cost(reading.result, reading.plan.modifiers).total
    if cost < 0:
        return f"Clears {-cost} Stress"
    return f"Costs {cost or 'no'} Stress"


def explosion(reading: Reading) -> str:
    calmed = achieved(reading.outcome, reading.effect)
    chaos = magic.explosion_chaos(reading.choices.their_tier or 0, calmed, reading.plan.modifiers).total
    return f"Chaos rises by {chaos}" if chaos else "Chaos does not rise"


def border(reading: Reading) -> str:
    level = achieved(reading.outcome, reading.effect)
    return f"The intruder is repelled with {effect_name(level)}" if level else "The intruder gets through"
