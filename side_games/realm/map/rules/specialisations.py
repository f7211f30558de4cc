"""How many skills a settlement may be known for."""

from collections.abc import Iterable

from side_games.realm.rules.stats import MOST_LEVEL

RANKS = ("trained", "expert", "master", "legendary")
# The level at which each place of that rank opens.
_OPENS_AT = {"trained": (1, 2, 4, 7), "expert": (3, 5, 8), "master": (6, 9), "legendary": (10,)}


def allowance(level: int, further_spaces: Iterable[int] = ()) -> dict[str, int]:
    """By rank, given the levels of the spaces that it has spread to."""
    counts = {rank: sum(level >= each for each in _OPENS_AT[rank]) for rank in RANKS}
    counts["legendary"] += sum(each == MOST_LEVEL for each in further_spaces)
    return counts
