import math
from collections.abc import Iterable, Mapping

from campaigns.rules.sums import Sum

STATS = ("economy", "loyalty", "stability")
ALL = "all"
MOST_STAT = 99
MOST_FUNDING = 9999
MOST_LEADERS = 20
MOST_LEVEL = 10


def size(areas: int, loose_hexes: int, settlements: int, discoveries: int) -> Sum:
    return (
        Sum.of("Whole areas", areas)
        .plus("Hexes in other areas", loose_hexes)
        .plus("Settlements", settlements)
        .plus("Discoveries", discoveries)
    )


def imbalance(scores: Mapping[str, int]) -> int:
    return (max(scores.values()) - min(scores.values())) // 10


def _half(levels: Iterable[int]) -> int:
    return math.ceil(sum(levels) / 2)


def founding_cost(levels: Iterable[int]) -> Sum:
    return Sum.of("A new settlement", 1).plus("Half of all its settlements' levels", _half(levels))


def improving_cost(levels: Iterable[int]) -> Sum:
    return Sum.of("An improvement", 2).plus("Half of all its settlements' levels", _half(levels))
