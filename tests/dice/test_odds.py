from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from dice.service import Outcome, pool_odds, read_pool

BY_FACE = dict(enumerate(["fumble", "failure", "failure", "partial", "partial", "success"], start=1))


def possible(odds):
    return {outcome: chance for outcome, chance in odds.items() if chance}


@pytest.mark.parametrize("size", range(-3, 6))
def test_odds_match_every_throw_counted(size):
    throws = list(product(range(1, 7), repeat=size if size >= 1 else 2 + abs(size)))
    counts = Counter(read_pool(size, faces).outcome for faces in throws)
    assert possible(pool_odds(size)) == {name: Fraction(n, len(throws)) for name, n in counts.items()}


@pytest.mark.parametrize("size", [-10, -4, -1, 0, 1, 2, 3, 7, 12, 30])
def test_odds_match_icepool(size):
    if size < 1:
        die = icepool.d6.lowest(2 + abs(size)).map(BY_FACE)
    else:
        best_two = icepool.d6.pool(size).highest(2).expand()
        die = best_two.map(lambda top: "critical" if tuple(top) == (6, 6) else BY_FACE[max(top)], star=False)
    assert possible(pool_odds(size)) == {name: die.probability(name) for name in die.outcomes()}


def test_the_odds_of_two_dice():
    in_36 = {"fumble": 1, "failure": 8, "partial": 16, "success": 10, "critical": 1}
    assert pool_odds(2) == {name: Fraction(ways, 36) for name, ways in in_36.items()}


@pytest.mark.parametrize("size", [-1000, 0, 1, 1000])
def test_every_outcome_is_listed_and_they_add_up(size):
    assert list(pool_odds(size)) == list(Outcome)
    assert sum(pool_odds(size).values()) == 1


def test_a_penalty_never_helps():
    fumbles = [pool_odds(size)[Outcome.FUMBLE] for size in range(-10, 31)]
    assert fumbles == sorted(set(fumbles), reverse=True)
