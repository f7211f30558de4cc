from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from catalogue.queries import book_of
from side_games.facets.rules.exchange import Ground, Side, harm_each_way, pool_against
from side_games.facets.rules.health import Health, harmed
from side_games.facets.rules.outcomes import CORE, odds, read


@pytest.fixture
def book(campaign):
    return book_of(campaign)


@pytest.fixture
def side(book):
    def make(weapon="broadsword", armour="chainmail", **more):
        return Side("Someone", book[f"facets-weapon/{weapon}"], book[f"facets-armour/{armour}"], **more)

    return make


@pytest.mark.parametrize("pool", range(-2, 7))
def test_the_odds_are_those_of_every_possible_throw(pool):
    throws = list(product(range(1, 7), repeat=pool if pool > 0 else 2))
    seen = Counter(read(pool, faces).outcome for faces in throws)
    assert odds(pool) == {outcome: Fraction(seen[outcome], len(throws)) for outcome in CORE}


@pytest.mark.parametrize(
    ("pool", "faces", "outcome"),
    [
        (3, (6, 6, 1), "triumph"),
        (3, (6, 1, 1), "success"),
        (3, (4, 1, 1), "costly-success"),
        (3, (3, 1, 1), "catastrophe"),
        (1, (1,), "failure"),
        (0, (6, 6), "success"),
        (-3, (6, 1), "failure"),
        (0, (1, 1), "catastrophe"),
    ],
)
def test_reading_the_dice(pool, faces, outcome):
    assert read(pool, faces).outcome == outcome


def test_the_outcome_table(book, side):
    table = [[harm.total for harm in harm_each_way(book, each, side(), side(), Ground())] for each in CORE]
    assert table == [[0, 3], [0, 2], [2, 1], [2, 0], [3, 0]]


@pytest.mark.parametrize(
    ("foe", "ground", "dealt", "taken"),
    [
        ({"weapon": "lance", "armour": "clothing"}, {}, 3, 2),
        ({"weapon": "dagger", "armour": "dragon-scale"}, {}, 1, 0),
        ({"size": 2}, {}, 2, 3),
        ({"size": 2}, {"size_lowers": True}, 0, 3),
        ({"size": -1}, {}, 3, 1),
        ({"numbers": 1}, {}, 1, 2),
        ({"weapon": "bow"}, {"distance": 3}, 0, 1),
        ({"weapon": "spear"}, {"distance": 2, "first_turn": True}, 0, 1),
        ({"weapon": "spear"}, {"distance": 2}, 0, 0),
    ],
)
def test_what_moves_the_harm_of_a_costly_success(book, side, foe, ground, dealt, taken):
    harms = harm_each_way(book, "costly-success", side(), side(**foe), Ground(**ground))
    assert [harm.total for harm in harms] == [dealt, taken]


@pytest.mark.parametrize(("kind", "pool"), [("lesser", 4), ("mundane", 2), ("greater", -1)])
def test_an_opponents_kind_caps_its_facets(side, kind, pool):
    assert pool_against(side(), side(kind=kind, facets=tuple("abcdefg")), Ground(), "vigor", 5).total == pool


@pytest.mark.parametrize(("ground", "pool"), [(Ground(1, True), 4), (Ground(1), 3), (Ground(0), 2)])
def test_a_polearm_helps_at_first_and_hinders_up_close(side, ground, pool):
    assert pool_against(side("spear"), side(), ground, "agility", 3).total == pool


@pytest.mark.parametrize(
    ("before", "level", "after"),
    [
        (Health(), 1, Health(scratches=1)),
        (Health(scratches=3), 1, Health(scratches=3, steps=1)),
        (Health(), 3, Health(steps=1, conditions=1)),
        (Health(), 5, Health(steps=3, conditions=1)),
        (Health(conditions=3), 3, Health(steps=2, conditions=3)),
        (Health(steps=4), 5, Health(steps=5, conditions=1)),
        (Health("lesser", steps=1), 2, Health("lesser", steps=2, is_dead=True)),
        (Health("mundane", conditions=2), 3, Health("mundane", steps=1, conditions=3, is_dead=True)),
        (Health("mundane", conditions=2, numbers=2), 3, Health("mundane", steps=1, conditions=3, numbers=1)),
        (Health("mundane", steps=4, scratches=2, numbers=1), 2, Health("mundane", scratches=2)),
    ],
)
def test_marking_harm(before, level, after):
    assert harmed(before, level, int(level >= 3)) == after
