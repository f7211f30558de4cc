from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from side_games.tags.rules import statuses
from side_games.tags.rules.rolls import Factor, Mode, Result, odds, power, result_of, to_spend


def test_a_burned_tag_is_worth_three_and_only_the_strongest_statuses_count():
    tags = [Factor("sword"), Factor("brave", is_burned=True)]
    held = [Factor("steady", tier=2), Factor("warm", tier=1), Factor("wounded", helps=False, tier=3)]
    assert power(tags + held).total == 3


def test_a_status_stacks_upwards_and_shifts_down():
    twice = statuses.marked(statuses.marked(frozenset(), 2), 2)
    assert statuses.tier(twice) == 3
    eased = statuses.reduced(twice, 1)
    assert (statuses.tier(eased), eased) == (2, {1, 2})


def test_a_mark_with_no_free_box_above_is_lost():
    assert statuses.marked(frozenset({5, 6}), 5) == {5, 6}


def test_doubles_outrank_any_power():
    assert result_of((1, 1), 9) is Result.MISS
    assert result_of((6, 6), -9) is Result.CLEAN


@pytest.mark.parametrize(
    ("bonus", "result"), [(1, "failure"), (2, "partial"), (4, "partial"), (5, "success")]
)
def test_seven_and_ten_are_the_thresholds(bonus, result):
    assert result_of((2, 3), bonus) == result


@pytest.mark.parametrize(("levels", "worth"), [(-2, -6), (-1, -3), (0, 0), (1, 3), (2, 6)])
def test_might_is_three_a_level(levels, worth):
    assert power([], levels).total == worth


def test_the_odds_match_brute_force():
    for bonus in range(-15, 16):
        counts = Counter(result_of(faces, bonus) for faces in product(range(1, 7), repeat=2))
        assert odds(bonus) == {result: Fraction(counts[result], 36) for result in Result}


@pytest.mark.parametrize(
    ("mode", "result", "strength", "budget"),
    [
        ("detailed", "success", 3, 3),
        ("detailed", "partial", -2, 1),
        ("detailed", "failure", 3, 0),
        ("quick", "success", 3, 0),
        ("reaction", "success", 2, 3),
        ("reaction", "partial", 2, 2),
        ("reaction", "partial", -1, 0),
        ("reaction", "failure", 2, 0),
    ],
)
def test_what_there_is_to_spend(mode, result, strength, budget):
    assert to_spend(Mode(mode), Result(result), strength).total == budget


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("She slips (off-balance-2)", ("off-balance", 2)),
        ("She slips (again)", ("", 0)),
        ("Ow (hurt-7)", ("", 0)),
    ],
)
def test_a_consequence_may_end_with_a_status(text, status):
    assert statuses.status_in(text) == status
