"""What each outcome of a kind of roll means, in words."""

from collections.abc import Callable
from dataclasses import dataclass

from dice.service import Outcome


@dataclass(frozen=True, kw_only=True)
class Meanings:
    """They hold at Standard Effect, before any modifier."""

    fumble: str
    failure: str
    partial: str
    success: str
    critical: str

    def of(self, outcome: Outcome) -> str:
        return {
            Outcome.FUMBLE: self.fumble,
            Outcome.FAILURE: self.failure,
            Outcome.PARTIAL: self.partial,
            Outcome.SUCCESS: self.success,
            Outcome.CRITICAL: self.critical,
        }[outcome]


def by_amount(sentence: str, amount_for: Callable[[Outcome], int]) -> Meanings:
    """Fill the sentence's `{}` from the rule that the move applies, so that the two cannot disagree."""
    return Meanings(
        fumble=sentence.format(amount_for(Outcome.FUMBLE)),
        failure=sentence.format(amount_for(Outcome.FAILURE)),
        partial=sentence.format(amount_for(Outcome.PARTIAL)),
        success=sentence.format(amount_for(Outcome.SUCCESS)),
        critical=sentence.format(amount_for(Outcome.CRITICAL)),
    )


def whatever_the_outcome(sentence: str) -> Meanings:
    """For a roll whose die is read as a number."""
    return Meanings(fumble=sentence, failure=sentence, partial=sentence, success=sentence, critical=sentence)


ACTION = Meanings(
    fumble="It fails, with two consequences.",
    failure="It fails, with a consequence.",
    partial="It works, with a consequence.",
    success="It works.",
    critical="It works, with +1 Effect.",
)
CLOCK_WORK = Meanings(
    fumble="The clock empties.",
    failure="The clock gains 1 tick.",
    partial="The clock gains 2 ticks.",
    success="The clock gains 3 ticks.",
    critical="The clock gains 5 ticks.",
)
