import pytest

from campaigns.engine.refusals import Refused
from side_games.realm.models import (
    Effect,
    Flag,
    Hex,
    Order,
    Resource,
    Settlement,
)
from tests.side_games.realm.economics.table import (
    change,
    effects,
    hex_at,
    order,
    report,
    resolve,
    teach,
    town,
)
from tests.table import Browser, fresh

pytestmark = pytest.mark.usefixtures("gm")


@pytest.mark.parametrize(("kind", "change_in_funding"), [("found", -4), ("improve", -5), ("taxation", 5)])
def test_settlements_of_levels_two_and_three(ours, kind, change_in_funding):
    Hex.objects.update(owner=ours)
    change(town(ours), level=2)
    Settlement.objects.create(campaign=ours.campaign, name="Upton", hex=hex_at(2), level=3)
    order(
        ours,
        kind,
        **{"found": {"subject": hex_at(4), "name": "Newton"}, "improve": {"subject": town(ours)}}.get(
            kind, {}
        ),
    )
    resolve(ours)
    assert fresh(ours).funding == 5 + change_in_funding
    assert sum(each.level for each in Settlement.objects.all()) == 5 + (kind != "taxation")


def test_a_settlement_cannot_stand_next_to_another(ours):
    with pytest.raises(Refused, match="next to a settlement"):
        order(ours, "found", subject=hex_at(1), name="Newton")


def test_each_level_is_priced_on_the_last_and_taxes_come_in_first(ours):
    order(ours, "taxation")
    order(ours, "improve", subject=town(ours), amount=2)
    resolve(ours)
    assert (town(ours).level, fresh(ours).funding) == (3, 5 + 1 - 3 - 3)


@pytest.mark.parametrize(("column", "is_underground"), [(0, True), (1, False)])
def test_a_level_ten_settlement_spreads(ours, column, is_underground):
    change(town(ours), level=10)
    change(ours, funding=7)
    order(ours, "spread", subject=town(ours), second=hex_at(column))
    resolve(ours)
    space = Settlement.objects.get(part_of=town(ours))
    assert (space.level, space.is_underground, fresh(ours).funding) == (1, is_underground, 0)


def test_a_second_taxation_costs_one_on_all_stats_and_there_is_no_third(ours):
    order(ours, "taxation")
    order(ours, "taxation")
    with pytest.raises(Refused, match="twice"):
        order(ours, "taxation")
    resolve(ours, 2)
    assert (fresh(ours).funding, effects(ours)) == (7, [("all", -1, 2)])


def test_a_discovery_takes_two_actions_unless_inspired(player, ours):
    order(ours, "taxation")
    order(ours, "taxation")
    terms = {"by": player, "rule": "realm-discovery/printing", "choice": "economy"}
    with pytest.raises(Refused, match="4 actions"):
        order(ours, "discovery", **terms)
    Flag.objects.create(campaign=ours.campaign, realm=ours, name="inspired", last_turn=1)
    order(ours, "discovery", **terms)


@pytest.mark.parametrize(("was_known", "economy"), [(False, 4), (True, 3)])
def test_only_the_first_in_the_world_gains_a_stat(ours, theirs, was_known, economy):
    teach(theirs, *["printing"] * was_known)
    order(ours, "discovery", rule="realm-discovery/printing", choice="economy")
    resolve(ours)
    assert (fresh(ours).economy, fresh(ours).funding) == (economy, 3)


@pytest.mark.parametrize(("slug", "needs"), [("granaries", "Foraging"), ("masonry", "Hills")])
def test_a_discovery_has_requirements(ours, slug, needs):
    with pytest.raises(Refused, match=needs):
        order(ours, "discovery", rule=f"realm-discovery/{slug}", choice="economy")


def test_stagnation_lifts_a_demand_is_quelled_and_a_specialisation_is_freed(ours):
    for cause in ("stagnation", "demand"):
        Effect.objects.create(
            campaign=ours.campaign, realm=ours, name=cause, cause=cause, stat="all", amount=-1, began=1
        )
    order(ours, "avoid-stagnation")
    order(ours, "quell")
    order(ours, "respecialise", subject=town(ours))
    resolve(ours, 3)
    assert (fresh(ours).funding, effects(ours)) == (4, [("all", -1, None), ("loyalty", -1, 3)])
    assert {("quelled", 1), ("may-respecialise", 2), ("took-settlement", 1)} <= set(
        Flag.objects.values_list("name", "last_turn")
    )


def test_a_gathered_resource_blocks_its_area_until_it_is_spent(ours, theirs):
    teach(ours, "foraging")
    order(ours, "gather", subject=hex_at(0))
    resolve(ours)
    with pytest.raises(Refused, match="unspent"):
        order(ours, "gather", subject=hex_at(1))
    order(ours, "steal", target=theirs, resource=Resource.objects.get(), boost=1)
    resolve(ours, 7)
    assert "Loyalty 9 against 10" in report(ours)
    assert (Resource.objects.count(), fresh(ours).funding) == (0, 3)


def test_a_resource_can_be_given_away(player, ours, theirs):
    herbs = Resource.objects.create(
        campaign=ours.campaign, name="Herbs", source=hex_at(0), settlement=town(ours)
    )
    assert Browser(player).send("realm_move_resource", herbs, settlement=town(theirs).ref).status_code == 204
    assert "Lanternfall gives us Herbs +1" in report(theirs)


def test_an_order_that_can_no_longer_be_paid_for_says_why(ours):
    order(ours, "improve", subject=town(ours))
    change(ours, funding=0)
    resolve(ours)
    assert "comes to nothing. It costs 3 Funding, and we have 0." in report(ours)
    assert not Order.objects.exists()
