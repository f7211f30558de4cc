"""The odds that a roll's form shows."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from campaigns.rules.sums import Sum
from side_games.facets.rules import outcomes


@dataclass(frozen=True)
class Chance:
    label: str
    colour: str
    exact: Fraction
    percent: str
    brings: str


@dataclass(frozen=True)
class Forecast:
    pool: Sum
    chances: list[Chance]


def forecast(pool: Sum, brings: Callable[[str], str]) -> Forecast:
    """Each outcome's odds, best first, with what it would bring."""
    return Forecast(
        pool,
        [
            Chance(outcomes.LABELS[name], outcomes.CORE[name], chance, outcomes.percent(chance), brings(name))
            for name, chance in reversed(outcomes.odds(pool.total).items())
        ],
    )
