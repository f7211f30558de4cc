import random

import pytest

from pw_site.demo.side_games.realm_economics import choose
from pw_site.demo.table import DemoTable
from side_games.realm.economics.moves import orders, phase
from side_games.realm.economics.rules.kinds import KINDS
from side_games.realm.models import (
    Order,
    Realm,
    SpyNetwork,
)
from side_games.realm.queries.atlas import Atlas
from side_games.realm.turn.moves import phases
from tests.side_games.realm.economics.table import (
    change,
    hex_at,
    order,
    report,
    run,
    teach,
    town,
)
from tests.side_games.realm.pages import region
from tests.table import Browser, fresh, play, told

pytestmark = pytest.mark.usefixtures("gm")


def panel(viewer, realm):
    return region("now", viewer, realm)


def test_no_form_shows_unexplored_terrain_or_anothers_discoveries(player, ours, theirs):
    teach(theirs, "royal-academy")
    browser = Browser(player)
    for kind in KINDS:
        page = browser.open("realm_order", ours, kind)
        assert page.status_code == 200
        assert not any(secret in page.text for secret in ("Dunes", "Meadows", "Royal Academy"))


def test_an_order_is_secret_and_a_warning_names_only_a_proposer(gm, player, teammate, world, ours, theirs):
    change(world, phase="orders")
    for kind in ("steal", "trade-route"):
        assert Browser(player).send("realm_order", ours, kind, target=theirs.ref).status_code == 204
    assert "1 action left" in panel(player, ours)
    assert "Steal against Thornmere" in panel(gm, theirs)
    assert "Lanternfall" not in panel(teammate, theirs) + panel(teammate, ours) + told(teammate)
    play(gm, phases.close_phase, "1:orders")
    page = panel(teammate, theirs)
    assert "Steal, by an unknown realm" in page
    assert "Lanternfall proposes: Trade Route" in page
    assert Browser(player).send("realm_withdraw_order", Order.objects.first()).status_code == 422
    assert Browser(teammate).send("realm_defend", theirs, fronts=["intrigue"]).status_code == 204
    assert "<b>Intrigue</b>" in panel(teammate, theirs)


def test_scrying_mirrors_name_an_army(ours, theirs):
    teach(theirs, "scrying-mirrors")
    order(ours, "raid", subject=hex_at(4))
    run(phase.warn_targets, ours)
    assert "Raid at E1, by Lanternfall" in report(theirs)


def test_a_fourth_action_by_the_gm_stays_secret(gm, teammate, ours, theirs):
    for _ in range(3):
        order(ours, "steal", target=theirs)
    play(gm, orders.give_order, ours, "taxation", confirm=True)
    assert (Order.objects.count(), told(teammate)) == (4, "")


def test_a_host_sees_a_network_only_once_it_is_discovered(teammate, ours, theirs):
    spies = SpyNetwork.objects.create(campaign=ours.campaign, realm=ours, settlement=town(theirs))
    assert "Goods and dealings" not in region("standing", teammate, theirs)
    assert "Lanternfall" not in region("standing", teammate, theirs)
    change(spies, is_discovered=True)
    assert "Disband it" in region("standing", teammate, theirs)


def test_random_orders_always_resolve(gm, world, ours, theirs):
    table = DemoTable.__new__(DemoTable)
    table.gm = gm
    table.campaign = gm.campaign
    table.rng = random.Random(1)
    Realm.objects.update(economy=9, loyalty=9, stability=9, funding=40)
    while (now := fresh(world)).turn <= 5 and (realms := Atlas(gm.campaign).realms):
        for realm in realms:
            choose(table, realm)
        table.play(phases.close_phase, now.moment)
    assert "Funding" in report(ours)
    assert not Order.objects.exists()


def test_only_a_gm_is_told_that_a_realms_own_spies_have_been_found(gm, player, ours, theirs):
    SpyNetwork.objects.create(campaign=ours.campaign, realm=ours, settlement=town(theirs), is_discovered=True)
    assert "Ours, in Thornmere Town" in region("standing", player, ours)
    assert "discovered" not in region("standing", player, ours)
    assert "discovered" in region("standing", gm, ours)
