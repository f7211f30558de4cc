import pytest

from catalogue.queries import book_of
from side_games.realm.difficulty.moves import choices, overrides
from side_games.realm.difficulty.rules import OUTCOMES, outcome_of
from side_games.realm.models import (
    Affliction,
    Dilemma,
    Edge,
    Effect,
    Hex,
    Leader,
    Realm,
    Settlement,
    SpyNetwork,
)
from tests.side_games.realm.difficulty.table import bring, end_turn, loaded, numbers, offered
from tests.table import fresh, told

# With the push beside it, each face gives its degree whether the modifier is +1 or the plague's -1.
GREAT = (20, 2)
GOOD = (12, 0)
BAD = (6, 0)
DIRE = (1, -4)


def push(realm, amount):
    Edge.objects.create(
        campaign=realm.campaign, realm=realm, name="Push", tags="any", amount=amount, is_used_up=False
    )


def test_the_table(campaign):
    totals = {-9: "rebellion", -1: "rebellion", 0: "assassination-attempt", 1: "feud", 2: "demand"}
    totals |= {3: "monster-attack", 4: "plague", 5: "scandal", 6: "crime-spree", 7: "sensational-criminal"}
    totals |= {8: "homelessness", 9: "emergency", **dict.fromkeys(range(10, 15), "no-difficulty")}
    totals |= {15: "good-weather", 16: "new-subjects", 17: "political-calm", 18: "wealthy-visitors"}
    totals |= {19: "boomtown", 20: "discovery", 35: "discovery"}
    assert {total: outcome_of(total) for total in totals} == totals
    campaign.side_games = ["realm"]
    assert {slug: book_of(campaign)[f"realm-difficulty/{slug}"].name for slug in OUTCOMES} == OUTCOMES


@pytest.mark.parametrize(
    ("outcome", "check", "dice", "after", "turns", "left"),
    [
        ("assassination-attempt", GREAT, [], (3, 3, 4, 5), {5}, ""),
        ("assassination-attempt", GOOD, [], (3, 3, 3, 5), set(), ""),
        ("assassination-attempt", BAD, [4], (3, 3, 2, 5), {4}, "assassination-attempt"),
        ("assassination-attempt", DIRE, [2], (3, 3, 2, 5), {2}, "assassination-attempt"),
        ("feud", GREAT, [], (3, 4, 4, 5), {None}, "political-calm"),
        ("feud", GOOD, [], (3, 3, 3, 5), set(), "quarrel"),
        ("feud", BAD, [], (3, 3, 3, 5), set(), "feud"),
        ("feud", DIRE, [], (3, 2, 3, 5), {None}, "feud"),
        ("plague", GREAT, [20], (3, 3, 2, 5), {1}, ""),
        ("plague", GREAT, [3], (3, 2, 2, 5), {1}, ""),
        ("plague", GOOD, [12, 4, 1], (3, 3, 2, 5), {5}, ""),
        ("plague", BAD, [12, 6, 2], (3, 2, 2, 5), {9}, ""),
        ("plague", DIRE, [10], (3, 1, 1, 5), {None}, "plague"),
        ("plague", DIRE, [1], (3, 0, 0, 5), {None}, "plague"),
        ("scandal", GREAT, [3], (3, 4, 3, 5), {3}, ""),
        ("scandal", GOOD, [], (3, 3, 3, 5), set(), ""),
        ("scandal", BAD, [4], (3, 1, 3, 5), {4}, "scandal"),
        ("scandal", DIRE, [], (3, 3, 3, 5), set(), "outcry"),
        ("crime-spree", GREAT, [4], (3, 3, 4, 5), {4}, ""),
        ("crime-spree", GOOD, [3], (3, 3, 3, 2), set(), ""),
        ("crime-spree", BAD, [4], (3, 3, 3, 1), set(), ""),
        ("crime-spree", DIRE, [6, 3], (1, 1, 1, 0), {3}, ""),
        ("sensational-criminal", GREAT, [2], (3, 4, 3, 6), {2}, ""),
        ("sensational-criminal", GOOD, [], (2, 2, 2, 5), {1}, ""),
        ("sensational-criminal", BAD, [3, 2], (2, 2, 2, 2), {2}, ""),
        ("sensational-criminal", DIRE, [1, 3], (2, 2, 2, 4), {3}, "sensational-criminal"),
        ("homelessness", GREAT, [], (3, 3, 3, 5), set(), "shelters"),
        ("homelessness", GOOD, [], (3, 3, 3, 5), set(), ""),
        ("homelessness", BAD, [], (3, 3, 3, 5), set(), "homeless"),
        ("homelessness", DIRE, [], (3, 3, 3, 5), set(), "homelessness homeless"),
        ("emergency", GREAT, [], (3, 5, 3, 5), set(), ""),
        ("emergency", GOOD, [], (3, 3, 3, 5), set(), ""),
        ("emergency", BAD, [4], (3, 3, 3, 1), set(), ""),
        ("emergency", DIRE, [], (3, 3, 3, 5), set(), "disaster"),
        ("boomtown", GREAT, [20, 4], (3, 3, 3, 9), set(), ""),
        ("boomtown", GOOD, [20, 6], (4, 3, 3, 11), set(), ""),
        ("boomtown", BAD, [20], (5, 3, 3, 5), set(), ""),
        ("boomtown", DIRE, [20, 20, 6, 2], (3, 3, 3, 3), set(), ""),
        ("no-difficulty", (), [], (3, 3, 3, 5), set(), ""),
        ("monster-attack", (), [2], (3, 3, 2, 5), set(), ""),
        ("demand", (), [1], (3, 3, 3, 5), {None}, "demand"),
        ("good-weather", (), [4], (4, 4, 4, 5), {4}, ""),
        ("new-subjects", (), [3], (3, 3, 3, 8), set(), "newcomers"),
        ("political-calm", (), [], (3, 4, 4, 5), {None}, "political-calm"),
        ("wealthy-visitors", (), [4, 4, 1], (3, 3, 3, 14), set(), ""),
        ("wealthy-visitors", (), [1, 3], (4, 3, 3, 6), {3}, ""),
    ],
)
def test_each_outcome_in_each_degree(gm, ours, outcome, check, dice, after, turns, left):
    push(ours, sum(check[1:]))
    bring(gm, ours, outcome, *check[:1], *dice)
    assert numbers(ours) == after
    assert {each.turns_left for each in Effect.objects.all()} == turns
    assert [each.kind for each in (*Affliction.objects.all(), *Dilemma.objects.all())] == left.split()
    assert Settlement.objects.get().level == 1 + ((outcome, check) == ("boomtown", GREAT))


@pytest.mark.parametrize(
    ("outcome", "dice", "after"),
    [("crime-spree", [12, 3], 3), ("crime-spree", [6, 4, 1], 0), ("sensational-criminal", [6, 2, 1], 1)],
)
def test_what_a_thin_treasury_cannot_pay_crime(gm, ours, outcome, dice, after):
    Realm.objects.update(funding=1)
    bring(gm, ours, outcome, *dice)
    assert numbers(ours) == (after, after, after, 0)


def test_a_realm_without_settlements(gm, ours):
    Settlement.objects.all().delete()
    for outcome in ("boomtown", "homelessness", "rebellion"):
        bring(gm, ours, outcome)
    bring(gm, ours, "crime-spree", 1, 12, 2)
    bring(gm, ours, "sensational-criminal", 12, 1)
    assert numbers(ours) == (2, 2, 2, 3)


@pytest.mark.parametrize(
    ("outcome", "degree", "label", "dice", "after"),
    [
        ("feud", "success", "−1 Stability for 1d2 turns", [2], (3, 3, 2, 7)),
        ("feud", "success", "Pay 2 Funding", [], (3, 3, 3, 5)),
        ("feud", "failure", "−1 Loyalty for 2 turns", [], (3, 2, 3, 7)),
        ("feud", "failure", "Pay 4 Funding", [], (3, 3, 3, 3)),
        ("homelessness", "critical success", "+2 Loyalty for good", [], (3, 5, 3, 7)),
        ("homelessness", "failure", "Pay 4 Funding", [], (3, 3, 3, 3)),
        ("homelessness", "failure", "−1 Stability for good", [], (3, 3, 2, 7)),
        ("emergency", "critical failure", "−2 to all stats", [], (1, 1, 1, 7)),
        ("emergency", "critical failure", "−4 Loyalty", [], (3, -1, 3, 7)),
        ("emergency", "critical failure", "All 7 Funding", [], (3, 3, 3, 0)),
    ],
)
def test_each_choice(gm, player, ours, outcome, degree, label, dice, after):
    Realm.objects.update(funding=7)
    bring(gm, ours, outcome, degree=degree)
    loaded(player, choices.decide, Dilemma.objects.get(), offered(ours)[label], dice=dice)
    assert (numbers(ours), Dilemma.objects.count()) == (after, 0)


def test_choices_of_land_and_levels(gm, player, ours):
    def choose(outcome, degree, label):
        bring(gm, ours, outcome, degree=degree)
        assert {"All 5 Funding", "Hex A1"}.isdisjoint(offered(ours))
        loaded(player, choices.decide, Dilemma.objects.get(), offered(ours)[label])
        return Settlement.objects.get().level, Hex.objects.filter(owner=ours).count()

    assert choose("homelessness", "critical success", "Lanternfall Town grows to level 2") == (2, 2)
    assert choose("emergency", "critical failure", "A level of Lanternfall Town") == (1, 2)
    assert choose("emergency", "critical failure", "Hex B1") == (1, 1)


def test_an_open_choice_takes_the_first_option_that_the_realm_can_afford(gm, ours):
    for _ in range(2):
        bring(gm, ours, "homelessness", degree="failure")
    end_turn(gm)
    assert numbers(ours) == (3, 3, 2, 1)


@pytest.mark.parametrize(
    ("outcome", "dice"),
    [
        ("assassination-attempt", [20]),
        ("scandal", [20, 1]),
        ("crime-spree", [20, 1]),
        ("sensational-criminal", [20, 1]),
        ("homelessness", [12]),
    ],
)
def test_a_spy_network_is_found_and_its_owner_is_not_told(gm, player, teammate, ours, theirs, outcome, dice):
    town = Settlement.objects.get(hex__owner=ours)
    network = SpyNetwork.objects.create(campaign=gm.campaign, realm=theirs, settlement=town)
    bring(gm, ours, outcome, *dice)
    assert fresh(network).is_discovered
    assert player.sees(fresh(network).audience)
    assert told(teammate) == ""


@pytest.mark.parametrize(
    ("is_ruler", "dice", "after"), [(True, [3, 2], (0, 0, -1, 5)), (False, [], (3, 3, 2, 5))]
)
def test_the_gm_says_that_a_leader_is_killed(gm, ours, is_ruler, dice, after):
    leader = Leader.objects.create(campaign=gm.campaign, realm=ours, name="Ada", is_ruler=is_ruler)
    bring(gm, ours, "assassination-attempt", 6, 1)
    loaded(gm, overrides.assassin_succeeds, Affliction.objects.get(), dice=dice)
    assert (numbers(ours), fresh(leader).name) == (after, "Successor to Ada")
    assert Settlement.objects.get().in_rebellion == is_ruler


def test_at_worst_an_npc_dies_at_once(gm, player, ours):
    for name in ("Ada", "Bea"):
        Leader.objects.create(campaign=gm.campaign, realm=ours, name=name)
    bring(gm, ours, "assassination-attempt", 2, 1, degree="critical failure")
    assert "Bea is killed" in told(player)


def test_at_worst_a_divided_realm_gains_two_rebellions(gm, ours):
    Settlement.objects.update(in_rebellion=True)
    for below in (True, False):
        Settlement.objects.create(
            campaign=gm.campaign, name="Fen", hex=Hex.objects.get(column=1), is_underground=below
        )
    bring(gm, ours, "assassination-attempt", 1, 1, degree="critical failure")
    assert Settlement.objects.filter(in_rebellion=True).count() == 3
    assert "one level above" in Affliction.objects.get().text
