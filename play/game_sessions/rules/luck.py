"""A player's rolls against the exact odds of the pools rolled."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from dice.service import Outcome, pool_odds

GOOD = (Outcome.PARTIAL, Outcome.SUCCESS, Outcome.CRITICAL)
"""A 4 or better."""
ENOUGH_ROLLS = 10
_DEVIATIONS = 1.96  # Fair dice stay this close to the mean 19 times in 20.


@dataclass(frozen=True)
class Luck:
    counts: Mapping[tuple[int, Outcome], int]
    """How many rolls of each pool came to each outcome."""

    @property
    def rolls(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def _odds(self) -> list[tuple[int, dict[Outcome, Fraction]]]:
        return [(count, pool_odds(pool)) for (pool, _), count in self.counts.items()]

    def rolled(self, *outcomes: Outcome) -> int:
        return sum(count for (_, outcome), count in self.counts.items() if outcome in outcomes)

    def expected(self, *outcomes: Outcome) -> Fraction:
        return sum((count * odds[each] for count, odds in self._odds for each in outcomes), Fraction())

    @property
    def good(self) -> int:
        return self.rolled(*GOOD)

    @cached_property
    def ordinary(self) -> tuple[int, int]:
        """The fewest and most good rolls that are no surprise, by the normal approximation."""
        chances = [(count, float(sum(odds[each] for each in GOOD))) for count, odds in self._odds]
        deviation = math.sqrt(sum(count * chance * (1 - chance) for count, chance in chances))
        mean = float(self.expected(*GOOD))
        # The half is the continuity correction, since rolls come whole.
        reach = _DEVIATIONS * deviation + 0.5
        return max(0, math.ceil(mean - reach)), min(self.rolls, math.floor(mean + reach))

    @property
    def verdict(self) -> str:
        if self.rolls < ENOUGH_ROLLS:
            return "Too few rolls to tell"
        fewest, most = self.ordinary
        if self.good < fewest:
            return "Unluckier than ordinary"
        if self.good > most:
            return "Luckier than ordinary"
        return "Ordinary luck"
