"""A cap that falls below what it counts."""

import pytest

from kingdoms.models import Asset
from tests.factories import KingdomFactory, PrincessFactory
from tests.table import Browser, fresh


@pytest.fixture
def heartful(realm):
    return realm("boon/heartful")


@pytest.mark.parametrize("stress", [10, 11])
def test_losing_heartful_asks_about_the_scar(gm, player, heartful, stress):
    wren = PrincessFactory(kingdom=heartful, holder=player, stress=stress)
    asked = Browser(gm).send("remove_asset", Asset.objects.get())
    assert (asked.status_code, Asset.objects.count()) == (409, 1)
    assert "heart scar" in asked.text

    Browser(gm).agree("remove_asset", Asset.objects.get())
    assert (fresh(wren).stress, fresh(wren).scars_owed, Asset.objects.count()) == (0, 1, 0)


def test_losing_heartful_under_the_usual_limit_asks_nothing(gm, heartful):
    wren = PrincessFactory(kingdom=heartful, stress=9)
    assert Browser(gm).send("remove_asset", Asset.objects.get()).status_code == 204
    assert (fresh(wren).stress, fresh(wren).scars_owed) == (9, 0)


def test_moving_to_a_kingdom_without_heartful_asks_too(player, heartful):
    wren = PrincessFactory(kingdom=heartful, holder=player, stress=11)
    elsewhere = KingdomFactory(campaign=player.campaign, name="Thornmere")
    sent = {**Browser(player).open("edit_princess", wren).context["form"].initial, "kingdom": elsewhere.ref}
    assert Browser(player).send("edit_princess", wren, **sent).status_code == 409
    Browser(player).agree("edit_princess", wren, **sent)
    assert (fresh(wren).stress, fresh(wren).scars_owed) == (0, 1)


def test_a_limit_that_fell_with_no_move_is_shown_as_due(gm, player, kingdom):
    wren = PrincessFactory(kingdom=kingdom, holder=player, stress=11)
    assert "Stress is at a limit that has fallen" in Browser(gm).open("gm_screen").text
    browser = Browser(player)
    assert browser.url("reach_stress_limit", wren) in browser.open("princess", wren).text
    Browser(player).agree("reach_stress_limit", wren)
    assert (fresh(wren).stress, fresh(wren).scars_owed) == (0, 1)


@pytest.mark.parametrize(("treasure", "status", "left"), [(8, 204, 8), (14, 409, 8)])
def test_losing_a_vault_cuts_treasure_to_the_cap(gm, realm, treasure, status, left):
    kingdom = realm("improvement/vault", treasure=treasure)
    vault = Asset.objects.get()
    assert Browser(gm).send("remove_asset", vault).status_code == status
    Browser(gm).agree("remove_asset", vault)
    assert fresh(kingdom).treasure == left


def test_treasure_that_was_typed_in_ahead_of_its_vaults_is_left_alone(gm, realm):
    kingdom = realm("boon/heartful", treasure=20)
    assert Browser(gm).send("remove_asset", Asset.objects.get()).status_code == 204
    assert fresh(kingdom).treasure == 20
