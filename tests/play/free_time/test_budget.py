"""An action that a princess comes by is hers to spend, whatever she spent before."""

import pytest

from play.free_time.queries.budgets import budget_of
from tests.factories import RelationFactory
from tests.table import fresh


def left(princess):
    return budget_of(fresh(princess)).left


@pytest.fixture
def all_spent(host, hers, wren):
    host.begin()
    host.end()
    for _ in range(2):
        hers.do("train", wren, track="heart")


def test_she_buys_an_action_after_the_gm_allowed_a_third(all_spent, host, hers, kingdom, wren):
    host.insist("train", wren, track="heart")
    hers.do("buy_action", wren)
    assert (fresh(kingdom).treasure, left(wren)) == (kingdom.treasure - 1, 1)


def test_she_buys_an_action_after_a_war_shrank_her_allowance(all_spent, hers, kingdom, wren):
    RelationFactory(kingdom=kingdom, level=-3)
    hers.do("buy_action", wren)
    assert left(wren) == 1


def test_one_that_the_gm_allowed_in_mid_affair_does_not_come_out_of_free_time(host, wren):
    host.begin()
    host.insist("train", wren, track="heart")
    host.end()
    assert left(wren) == 2
