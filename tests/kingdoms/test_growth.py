import pytest

from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick_clock
from kingdoms.moves import assets, growth, projects
from kingdoms.queries.kingdoms import tier_needs
from kingdoms.queries.sheet import KingdomSheet
from tests.factories import RelationFactory
from tests.table import Browser, fresh, play, question, told

CASTLE, FRIENDS, BUILD_UP = "improvement/castle", "boon/friends-like-these", "boon/just-build-up"


@pytest.mark.parametrize(
    ("held", "allies", "needs"),
    [
        ([], 0, [2, 2, 12, 6]),
        ([CASTLE] * 2, 1, [2, 2, 10, 4]),
        ([CASTLE, CASTLE, FRIENDS], 1, [2, 2, 9, 3]),
        ([FRIENDS], 3, [1, 2, 9, 3]),
        ([BUILD_UP], 0, [1, 2, 12, 8]),
        ([BUILD_UP, "boon/compact-kingdom"], 0, [0, 3, 12, 10]),
        (["boon/self-sufficiency"], 0, [2, 2, 12, 2]),
        (["boon/self-sufficiency"] * 2, 0, [2, 2, 12, 0]),
    ],
)
def test_land_shield_standing_and_treasure_for_tier_two(realm, held, allies, needs):
    kingdom = realm(*held, tier=1, land=2)
    RelationFactory.create_batch(allies, kingdom=kingdom, level=3)
    assert [need.needs.total for need in tier_needs(kingdom)] == needs


def test_advancing_pays_and_a_refusal_says_what_is_missing(gm, realm):
    kingdom = realm(standing=12, treasure=5)
    play(gm, growth.advance_tier, kingdom)
    assert (fresh(kingdom).tier, fresh(kingdom).standing, fresh(kingdom).treasure) == (1, 0, 2)
    asked = question(gm, growth.advance_tier, kingdom)
    assert all(part in asked for part in ("needs 2 Land", "costs 12 Standing", "costs 6 Treasure"))
    play(gm, growth.advance_tier, kingdom, confirm=True)
    assert fresh(kingdom).tier == 2
    assert "The GM overruled" in told(gm)


def test_advancing_from_tier_four_establishes_the_kingdom(gm, realm):
    kingdom = realm(tier=4, land=5, shield=5, standing=12, treasure=15)
    play(gm, growth.advance_tier, kingdom)
    assert "controlled lands" in Browser(gm).open("kingdom", kingdom).text
    with pytest.raises(Refused, match="established already"):
        play(gm, growth.advance_tier, kingdom, confirm=True)


@pytest.mark.parametrize(("held", "slots", "groups"), [([], 8, 3), (["boon/unusually-stable"], 10, 4)])
def test_room_on_two_land(gm, realm, held, slots, groups):
    free = [
        CASTLE,
        "improvement/vault",
        "improvement/border-defences",
        "improvement/improved-border-defences",
    ]
    sheet = KingdomSheet(gm, realm(*held, *free, "improvement/park", land=2))
    assert (sheet.improvement_room.used, sheet.improvement_room.limit.total) == (1, slots)
    assert sheet.subject_room.limit.total == groups


@pytest.mark.parametrize(
    ("held", "wanted", "missing"),
    [
        ([], "improvement/township", "needs Village first"),
        ([], "boon/compact-kingdom", "needs Just Build Up first"),
        (["boon/heartful"], "boon/heartful", "only once"),
        (["improvement/vault"] * 3, "improvement/vault", "only 3 times"),
        (["improvement/mastery:insight"], "improvement/mastery:insight", "taken for Insight already"),
        (["improvement/park"] * 4, "improvement/library", "4 of 4 are used"),
    ],
)
def test_a_refusal_says_what_is_missing(gm, realm, held, wanted, missing):
    rule, _, choice = wanted.partition(":")
    assert missing in question(gm, assets.add_asset, realm(*held, advances=1), rule, choice)


def test_an_advance_buys_two_improvements_or_one_boon(gm, realm):
    kingdom = realm(advances=2)
    for rule in ("improvement/park", "boon/heartful", "improvement/park"):
        play(gm, assets.add_asset, kingdom, rule)
    assert "no advance to spend" in question(gm, assets.add_asset, kingdom, "improvement/park")
    play(gm, assets.add_asset, kingdom, "improvement/park", is_free=True)
    assert kingdom.assets.count() == 4


def test_a_local_expert_needs_a_field_and_is_one_better_than_tier(gm, realm):
    kingdom, browser, expert = realm(tier=2), Browser(gm), "improvement/local-expert"
    assert (
        "Fill in the box" in browser.send("add_asset", kingdom, "improvement", rule=expert, is_free=True).text
    )
    browser.send(
        "add_asset", kingdom, "improvement", rule=expert, is_free=True, **{f"rule:{expert}": "Healer"}
    )
    html = browser.open("kingdom", kingdom).text
    assert "Healer" in html
    assert "quality 3" in html


def start(gm, kingdom, reward):
    browser = Browser(gm)
    usual = browser.open("start_project", kingdom, reward=reward).context["form"].initial
    return browser.send("start_project", kingdom, **usual)


def fill_every_clock(gm):
    for clock in Clock.objects.filter(put_away=False):
        play(gm, tick_clock, clock, 24)


@pytest.mark.parametrize(("focus", "standing"), [("focus/monster-hunters", 4), ("focus/wild-claimers", 6)])
def test_claiming_land(gm, realm, focus, standing):
    kingdom = realm(focus=focus)
    start(gm, kingdom, "land")
    assert [clock.segments for clock in Clock.objects.all()] == [4, 4, 4, 6]
    fill_every_clock(gm)
    assert (fresh(kingdom).land, fresh(kingdom).standing) == (2, standing)
    assert "twice Shield" in start(gm, kingdom, "land").text


def test_land_waits_for_the_gm_if_the_shields_fell_meanwhile(gm, realm):
    kingdom = realm(land=2)
    play(gm, projects.start_project, kingdom, "Claim Land", "land", [("", 2)], confirm=True)
    fill_every_clock(gm)
    assert fresh(kingdom).land == 2
    play(gm, projects.finish_project, kingdom.projects.get(), confirm=True)
    assert fresh(kingdom).land == 3


def test_upgrading_to_shield_two_takes_eight_ticks_and_four_treasure(gm, realm):
    kingdom = realm(treasure=5)
    start(gm, kingdom, "shield")
    assert (Clock.objects.get().segments, fresh(kingdom).treasure) == (8, 1)
    fill_every_clock(gm)
    assert fresh(kingdom).shield == 2


def test_only_damage_costs_treasure_to_mend(gm, realm):
    kingdom = realm(shield=3, treasure=4, shield_problems=1, shield_damaged=True)
    for _ in range(2):
        play(gm, growth.mend_shields, kingdom)
    kingdom = fresh(kingdom)
    assert (kingdom.treasure, kingdom.shield_problems, kingdom.shield_damaged) == (1, 0, False)


def test_a_new_focus_costs_four_standing(gm, realm):
    kingdom = realm(standing=5)
    play(gm, growth.change_focus, kingdom, "focus/wild-claimers")
    assert (fresh(kingdom).focus, fresh(kingdom).standing) == ("focus/wild-claimers", 1)
