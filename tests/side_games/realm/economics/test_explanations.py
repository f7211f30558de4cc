"""The Orders phase shows what range will cost, and why an order is not on offer."""

import pytest
from bs4 import BeautifulSoup

from side_games.realm.economics.rules.kinds import KINDS
from side_games.realm.models import Bond, Hex, Realm, SpyNetwork
from tests.side_games.pages import do
from tests.side_games.realm.economics.table import change, hex_at, report, resolve, teach, town
from tests.side_games.realm.pages import region
from tests.table import Browser

RANGED = [name for name, kind in KINDS.items() if kind.front in ("intrigue", "military")]


@pytest.fixture(autouse=True)
def orders_are_open(gm, world):
    change(world, phase="orders")


@pytest.fixture
def far_enemy(ours, theirs):
    """Thornmere's nearest hex is 2 beyond our range, and its town 3. Every attack on it is possible."""
    change(hex_at(5), column=7)
    change(hex_at(4), column=6)
    change(ours, stability=6)
    teach(theirs, "foraging")
    Bond.objects.create(campaign=ours.campaign, kind="war", one=ours, other=theirs)
    return theirs


def form_of(member, realm, kind):
    return BeautifulSoup(Browser(member).open("realm_order", realm, kind).text, "html.parser").main


def panel_of(member, realm):
    return BeautifulSoup(region("now", member, realm), "html.parser")


def reasons(member, realm):
    """Why each order is missing, by its label."""
    rows = panel_of(member, realm).select("#orders-not-possible li")
    return {label: row.small.text for row in rows for label in row.b.text.split(", ")}


@pytest.mark.parametrize("kind", RANGED)
def test_the_form_and_the_given_order_show_the_range_penalty_that_is_rolled(player, ours, far_enemy, kind):
    if kind == "heist":
        SpyNetwork.objects.create(campaign=ours.campaign, realm=ours, settlement=town(far_enemy))
    if kind in ("spy-network", "siege"):
        field, goal, penalty = "subject", town(far_enemy), "−3"
    elif kind in ("raid", "take-land"):
        field, goal, penalty = "subject", hex_at(6), "−2"
    else:
        field, goal, penalty = "target", far_enemy, "−2"
    more = {
        "heist": {"rule": "realm-discovery/foraging"},
        "incident": {"subject": ours.ref},
        "manipulation": {"choice": "penalty-up"},
    }
    form = form_of(player, ours, kind)
    assert f"{penalty} for range" in form.select_one(f'[name="{field}"][value="{goal.ref}"]').parent.text
    assert form.text.count("more than 3 hexes from our land") == 1
    assert ("against 10 to arrive" in form.text) == (kind == "raid")

    do(player, "realm_order", ours, kind, **{field: goal.ref}, **more.get(kind, {}))
    assert f"{penalty} for range" in panel_of(player, ours).text
    resolve(ours, 12, *[1] * 10)
    assert f"Beyond our range {penalty}" in report(ours)


@pytest.mark.parametrize("kind", [name for name in KINDS if name not in RANGED])
def test_no_other_order_speaks_of_range(player, ours, far_enemy, kind):
    assert " range" not in form_of(player, ours, kind).text


def test_a_target_in_range_has_no_penalty(player, ours, theirs):
    assert "range" not in form_of(player, ours, "steal").text
    do(player, "realm_order", ours, "steal", target=theirs.ref)
    assert "for range" not in panel_of(player, ours).text


def test_an_order_whose_goal_has_gone_is_still_listed(gm, player, ours, far_enemy):
    do(player, "realm_order", ours, "siege", subject=town(far_enemy).ref)
    do(gm, "realm_remove_settlement", town(far_enemy))
    assert "something that has gone" in panel_of(player, ours).text


@pytest.mark.parametrize("is_alone", [False, True])
def test_every_order_is_offered_or_explained(player, ours, theirs, is_alone):
    if is_alone:
        Hex.objects.filter(owner=theirs).update(owner=None)
        change(theirs, state=Realm.State.ENDED)
    offered = [link.text for link in panel_of(player, ours).select('a[href*="/order/"]')]
    missing = reasons(player, ours)
    assert sorted([*offered, *missing]) == sorted(kind.label for kind in KINDS.values())
    assert all(missing.values())
    if is_alone:
        assert missing["Steal"] == missing["Trade Route"] == "There is no other realm."


@pytest.mark.parametrize(
    ("kind", "reason"),
    [
        ("quell", "The people demand nothing."),
        ("gather", "It takes a discovery that allows Gather."),
        ("treaty", "We are not at war."),
        ("conflict", "We are not at war."),
        ("mercenaries", "Only a realm at war can hire mercenaries."),
        ("heist", "We have no spy network in another realm."),
        ("trade-discovery", "We have no discovery to teach."),
        ("found", "Every hex of ours is on or next to a settlement."),
        ("spread", "It takes a loyal settlement of level 10, with room beside or under it."),
        ("improve", "Funding, and after our other orders we would have 0."),
        ("discovery", "That costs 2 Funding, and after our other orders we would have 0."),
        ("raid", "An army needs a Stability modifier of +1, and with 1 it would be 0."),
    ],
)
def test_a_missing_order_says_what_it_lacks(player, ours, theirs, kind, reason):
    change(ours, funding=0, stability=2)
    assert reason in reasons(player, ours)[KINDS[kind].label]


def test_a_form_with_nothing_to_choose_says_why(player, ours, theirs):
    assert "We are not at war." in form_of(player, ours, "treaty").text


def test_orders_that_take_more_actions_than_are_left_say_so(gm, player, ours, theirs):
    for _ in range(2):
        do(player, "realm_order", ours, "taxation")
    assert reasons(player, ours)["Discovery"] == "It takes 2 actions, and we have 1 left."
    assert "taxed twice" in reasons(player, ours)["Taxation"]
    do(player, "realm_order", ours, "steal", target=theirs.ref)
    assert reasons(player, ours)["Raid"] == "We have no actions left."
    assert "Raid" not in reasons(gm, ours)


def test_the_reasons_are_for_the_circle_and_hold_no_secret_of_another_realm(player, teammate, ours, theirs):
    before = reasons(player, ours)
    teach(theirs, "foraging")
    change(theirs, funding=0, stability=0)
    SpyNetwork.objects.create(campaign=ours.campaign, realm=theirs, settlement=town(ours))
    do(teammate, "realm_order", theirs, "steal", target=ours.ref)
    assert before
    assert reasons(player, ours) == before
    assert not reasons(teammate, ours)
