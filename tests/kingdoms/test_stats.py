import pytest

from kingdoms.moves.stats import change_stat
from kingdoms.rules.stats import shield_state
from tests.factories import AssetFactory, KingdomFactory
from tests.table import fresh, play


@pytest.mark.parametrize(("vaults", "cap"), [(0, 8), (1, 16), (3, 32)])
def test_each_vault_holds_eight_more_and_the_log_says_what_was_lost(gm, kingdom, vaults, cap):
    AssetFactory.create_batch(vaults, kingdom=kingdom, rule="improvement/vault")
    entry = play(gm, change_stat, kingdom, "treasure", 50)
    assert fresh(kingdom).treasure == cap
    lost = entry.lines[0]["reasons"][-1]
    assert (lost["label"], lost["amount"]) == (f"Lost over the cap of {cap}", cap - 52)


def test_a_lowered_cap_only_limits_later_gains(gm, campaign):
    kingdom = KingdomFactory(campaign=campaign, treasure=14)
    play(gm, change_stat, kingdom, "treasure", 1)
    play(gm, change_stat, kingdom, "treasure", -1)
    assert fresh(kingdom).treasure == 13


@pytest.mark.parametrize(("change", "standing"), [(2, 8), (-2, 3), (7, 12)])
def test_good_publicity_adds_one_to_a_gain(gm, campaign, change, standing):
    kingdom = KingdomFactory(campaign=campaign, standing=5)
    AssetFactory(kingdom=kingdom, rule="boon/good-publicity")
    play(gm, change_stat, kingdom, "standing", change)
    assert fresh(kingdom).standing == standing


def test_kingdom_xp_carries_past_the_reset(gm, kingdom):
    play(gm, change_stat, kingdom, "xp", 12)
    assert (fresh(kingdom).xp, fresh(kingdom).advances) == (2, 1)


@pytest.mark.parametrize(
    ("shield", "land", "state"),
    [(3, 2, "strong"), (2, 2, "stable"), (1, 2, "weak"), (2, 4, "weak"), (1, 3, "critical")],
)
def test_shield_states(shield, land, state):
    assert shield_state(shield, land) == state
