import pytest

from campaigns.engine.refusals import Refused
from side_games.realm.economics.moves import free_actions, orders, phase
from side_games.realm.economics.rules import sums
from side_games.realm.models import (
    Bond,
    Edge,
    Flag,
    Holding,
    Order,
    Realm,
    SpyNetwork,
)
from tests.campaigns.open_pages import heard_by
from tests.side_games.pages import do
from tests.side_games.realm.economics.table import (
    accept,
    change,
    defend,
    effects,
    hex_at,
    order,
    report,
    resolve,
    run,
    teach,
    town,
)
from tests.table import fresh, play, told

pytestmark = pytest.mark.usefixtures("gm")


def bond(kind, one, other):
    return Bond.objects.create(campaign=one.campaign, kind=kind, one=one, other=other)


def test_a_trade_route_between_economy_twelve_and_five(ours, theirs):
    change(ours, economy=12)
    change(theirs, economy=5)
    accept(order(ours, "trade-route", target=theirs))
    resolve(ours)
    run(phase.begin, ours)
    assert (fresh(ours).funding, fresh(theirs).funding) == (5, 12)
    order(ours, "steal", target=theirs)
    resolve(ours, 2)
    assert "trade route +2" in report(ours)


def test_equals_each_gain_a_die_until_either_closes_the_route(teammate, ours, theirs):
    bond("trade", ours, theirs)
    run(phase.begin, ours, 1, 4)
    play(teammate, free_actions.close_route, theirs, ours)
    run(phase.begin, ours)
    assert (fresh(ours).funding, fresh(theirs).funding) == (6, 9)


def test_an_unanswered_deal_is_declined(ours, theirs):
    order(ours, "marriage", target=theirs)
    resolve(ours)
    assert "Thornmere declines" in report(ours)
    assert not Bond.objects.exists()


def test_the_loser_pays_a_dowry(ours, theirs):
    deal = order(ours, "marriage", target=theirs)
    defend(theirs, "diplomacy")
    accept(deal, "dowry")
    resolve(ours, 5, 9)
    assert (fresh(ours).funding, fresh(theirs).funding, Bond.objects.get().kind) == (3, 7, "marriage")


def test_a_treaty_comes_before_the_armies_march(ours, theirs):
    bond("war", ours, theirs)
    order(ours, "conflict", target=theirs)
    accept(order(ours, "treaty", target=theirs))
    resolve(ours)
    assert "We are not at war" in report(ours)


def test_the_dearer_discovery_has_advantage_in_a_trade(ours, theirs):
    teach(ours, "scrying-mirrors")
    teach(theirs, "printing")
    accept(
        order(
            ours,
            "trade-discovery",
            target=theirs,
            rule="realm-discovery/scrying-mirrors",
            other_rule="realm-discovery/printing",
        )
    )
    resolve(ours, 2, 12, 8)
    assert (Holding.objects.count(), Edge.objects.get().realm, Edge.objects.get().amount) == (4, ours, 1)


def test_a_trade_of_land_leaves_settlements_where_they_are(ours, theirs):
    accept(order(ours, "trade-land", second=hex_at(1), subject=hex_at(4)))
    resolve(ours)
    assert [hex_at(column).owner for column in (0, 1, 4, 5)] == [ours, theirs, ours, theirs]


@pytest.mark.parametrize(("dice", "paid", "earned"), [((9, 5), 3, 4), ((5, 9), 6, 6)])
def test_mercenaries_are_haggled_for_and_fight_as_an_army(ours, theirs, dice, paid, earned):
    enemy = Realm.objects.create(campaign=ours.campaign, name="Gloam")
    bond("war", ours, enemy)
    change(ours, funding=10)
    deal = order(ours, "mercenaries", target=theirs, amount=2)
    with pytest.raises(Refused, match="at most half"):
        accept(deal)
    change(theirs, stability=6)
    accept(deal)
    resolve(ours, *dice)
    assert (fresh(ours).funding, fresh(theirs).funding) == (10 - paid, 5 + earned)
    order(ours, "conflict", target=enemy, is_hired=True)
    resolve(ours, 10, 5, 1)
    assert "Stability 12 against 8" in report(ours)


def test_announced_intrigue_has_advantage_but_is_known(ours, theirs):
    order(ours, "announce", target=theirs, choice="steal")
    order(ours, "steal", target=theirs)
    resolve(ours, 1, 12, 3)
    assert fresh(ours).funding == 8
    assert "behind the Steal: Lanternfall" in report(theirs)


@pytest.mark.parametrize(
    ("fronts", "skipped", "penalty"),
    [(1, False, 0), (2, False, -1), (3, False, -4), (2, True, 0), (3, True, -1)],
)
def test_defending_several_fronts(fronts, skipped, penalty):
    assert sums.front_penalty(fronts, skipped).total == penalty


@pytest.mark.parametrize(("dice", "is_named"), [((5, 9), False), ((2, 19, 1, 1), True)])
def test_only_a_critical_defence_names_the_spy(teammate, ours, theirs, dice, is_named):
    order(ours, "spy-network", subject=town(theirs))
    run(phase.warn_targets, ours)
    defend(theirs, "intrigue", "military")
    resolve(ours, *dice)
    assert "Defending 2 fronts −1" in report(theirs)
    assert ("Lanternfall" in told(teammate)) is is_named


def test_a_failed_heist_loses_the_network_and_names_the_thief(ours, theirs):
    teach(theirs, "printing")
    terms = {"target": theirs, "rule": "realm-discovery/printing"}
    with pytest.raises(Refused, match="no spy network"):
        order(ours, "heist", **terms)
    order(ours, "spy-network", subject=town(theirs))
    resolve(ours, 11)
    order(ours, "heist", **terms)
    resolve(ours, 8)
    assert not SpyNetwork.objects.exists()
    assert Flag.objects.get(name="attacked").against == ours


def test_a_network_is_not_disbanded_after_defending_elsewhere(teammate, ours, theirs):
    spies = SpyNetwork.objects.create(
        campaign=ours.campaign, realm=ours, settlement=town(theirs), is_discovered=True
    )
    defend(theirs, "military")
    with pytest.raises(Refused, match="next turn"):
        play(teammate, free_actions.disband_network, spies)
    defend(theirs, "intrigue")
    play(teammate, free_actions.disband_network, spies)
    assert not SpyNetwork.objects.exists()


def test_a_critical_theft_takes_two_dice_but_no_more_than_there_is(ours, theirs):
    order(ours, "steal", target=theirs)
    resolve(ours, 19, 4, 4, 2)
    assert (fresh(ours).funding, fresh(theirs).funding) == (10, 0)
    assert effects(theirs) == [("economy", -1, 2), ("stability", -1, 2)]
    assert "Lanternfall" not in report(theirs)


@pytest.mark.parametrize(
    ("face", "cover", "blamed"), [(15, "", "Gloam"), (5, "", "Lanternfall"), (5, "action", "Gloam")]
)
def test_whom_an_incident_blames(ours, theirs, face, cover, blamed):
    third = Realm.objects.create(campaign=ours.campaign, name="Gloam")
    order(ours, "incident", target=theirs, subject=third, cover=cover, second=third if cover else "")
    resolve(ours, face)
    assert Flag.objects.get(name="attacked").against.name == blamed


@pytest.mark.parametrize(("dice", "count"), [((5, 5), 0), ((6, 5), 1), ((15, 5, 1, 1), 2)])
def test_manipulation_makes_a_change_for_each_success(ours, theirs, dice, count):
    order(ours, "manipulation", target=theirs, choice="funding-down", second_choice="duration-up")
    resolve(ours, *dice)
    flags = Flag.objects.filter(realm=theirs).values_list("name", "amount")
    assert list(flags) == [("meddled-funding", -1), ("meddled-duration", 1)][:count]


def test_stability_seven_split_into_three_armies_is_one_action(player, ours, theirs):
    change(ours, stability=9)
    bond("war", ours, theirs)
    for kind in ("taxation", "taxation"):
        order(ours, kind)
    for _ in range(3):
        order(ours, "conflict", by=player, target=theirs)
    play(player, orders.withdraw_order, Order.objects.first())
    resolve(ours, *[10, 10, 1] * 3)
    assert report(ours).count("Conflict, Stability 12 against 11") == 3
    with pytest.raises(Refused, match="cannot reduce"):
        defend(ours, "military", armies=2)


def test_an_army_needs_plus_one(ours, theirs):
    order(ours, "raid", subject=hex_at(4))
    with pytest.raises(Refused, match="with 2 it would be 0"):
        order(ours, "raid", subject=hex_at(4))


def test_a_raid_plunders_each_hex_unless_it_is_met(ours, theirs):
    order(ours, "raid", subject=hex_at(4))
    resolve(ours, 2, 3)
    order(ours, "raid", subject=hex_at(4))
    defend(theirs, "military")
    resolve(ours, 12, 5, 4)
    assert (fresh(ours).funding, effects(theirs)) == (10, [("stability", -3, 4)])


def test_a_siege_beyond_range_declares_war_and_brings_rebellion(ours, theirs):
    order(ours, "siege", subject=town(theirs))
    resolve(ours, 11, 3)
    assert "Stability 11 against 11: success" in report(ours)
    assert (town(theirs).in_rebellion, fresh(ours).funding, Bond.objects.get().kind) == (True, 8, "war")
    assert Flag.objects.get(name="rebelled").realm == theirs


def test_take_land_spares_a_loyal_settlement_and_the_gm_can_fix_it(gm, ours, theirs):
    play(gm, orders.force_result, order(ours, "take-land", subject=hex_at(4)), "success")
    resolve(ours)
    assert (hex_at(4).owner, hex_at(5).owner) == (ours, theirs)


def test_a_realms_pages_do_not_stir_when_the_gm_fixes_its_result(gm, player, ours, theirs):
    fixed = do(gm, "realm_force_order", order(ours, "take-land", subject=hex_at(4)), forced="failure")
    assert heard_by(player, fixed) == []
    assert "realm" in heard_by(gm, fixed)


@pytest.mark.parametrize(("lot", "winner"), [(1, "Lanternfall"), (2, "Thornmere")])
def test_the_lot_decides_who_reaches_unowned_land_first(ours, theirs, lot, winner):
    change(hex_at(2), explored_by=f"{ours.ref} {theirs.ref}")
    for realm in (ours, theirs):
        order(realm, "take-land", subject=hex_at(2))
    resolve(ours, lot, 9)
    assert hex_at(2).owner.name == winner
