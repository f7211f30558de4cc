"""Counting for the limits that each game registers."""

from collections import Counter
from collections.abc import Hashable, Iterable


def repeats(things: Iterable[Hashable]) -> int:
    """How many are there beyond one of each."""
    counts = Counter(things)
    return counts.total() - len(counts)
