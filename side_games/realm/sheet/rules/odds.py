"""The exact chances of a check."""

from collections import Counter
from fractions import Fraction
from itertools import product

from campaigns.rules.sums import Sum
from side_games.realm.rules.checks import FAILURES_TO_REBEL, Degree, Result, Throw, dice_for


def _results(modifier: Sum, edge: int, dc: int) -> list[Result]:
    throws = product(range(1, 21), repeat=dice_for(edge))
    return [Result(Throw(faces, modifier, edge).total, dc) for faces in throws]


def odds(modifier: Sum, edge: int, dc: int) -> dict[Degree, Fraction]:
    """The best degree comes first."""
    results = _results(modifier, edge, dc)
    counts = Counter(result.degree for result in results)
    return {degree: Fraction(counts[degree], len(results)) for degree in reversed(Degree)}


def rebellion_odds(modifier: Sum, edge: int, dc: int) -> Fraction:
    results = _results(modifier, edge, dc)
    return Fraction(sum(result.failures >= FAILURES_TO_REBEL for result in results), len(results))
