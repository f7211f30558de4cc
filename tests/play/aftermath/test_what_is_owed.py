"""A step or a closing effect is applied once, or stays on the table's list until a GM waives it."""

import pytest
from bs4 import BeautifulSoup

from play.free_time.queries.budgets import budget_of
from play.free_time.queries.discussions import open_discussion
from play.models import Scene
from play.progress.queries.evening import current_affair
from tests.factories import KingdomFactory, PrincessFactory, RelationFactory, SubjectFactory
from tests.play.evening import words
from tests.play.helpers import grant
from tests.table import fresh, told


def owed(seat):
    """The steps on the table's list."""
    rows = BeautifulSoup(seat.table().text, "html.parser").select("#owed > ul > li")
    return [row["id"].split("-", 2)[-1] for row in rows]


def current_step(seat):
    return BeautifulSoup(seat.table().text, "html.parser").select_one(".steps [aria-current]")["value"]


def set_stats(kingdom, **stats):
    type(kingdom).objects.filter(pk=kingdom.pk).update(**stats)


@pytest.fixture
def ended(host, kingdom):
    """An affair at Rewards, in a game session with no Stage."""
    set_stats(kingdom, chaos=0, wild=0)
    host.begin()
    host.end()
    return host.affair


def test_the_straight_path_owes_nothing_and_asks_nothing(ended, host, hers, wren):
    host.do("apply_three", ended, faces="2")
    for _ in range(2):
        hers.do("train", wren, track="heart")
    host.apply("free-time")
    hers.do("reflect", wren, track="heart")
    host.apply("winding-down")
    host.do("begin_affair", host.kingdom)
    assert owed(host) == []


@pytest.mark.parametrize("route", ["left open", "skipped", "ended", "never opened"])
def test_what_comes_at_the_end_of_free_time_comes_once_however_it_ends(ended, host, kingdom, wren, route):
    grant(wren, "improvement/park", "boon/calm-and-orderly", "ability/merchant-heart")
    set_stats(kingdom, chaos=4, treasure=2)
    host.go("affair" if route == "never opened" else "free-time")
    if route == "skipped":
        host.go("winding-down")
    if route == "ended":
        host.apply("free-time")
    begun = host.begin("Geese")
    assert (fresh(kingdom).chaos, fresh(kingdom).treasure) == (2, 3)
    assert "free-time" not in owed(host)
    assert begun.lines[0]["text"] == "Geese begins"


def test_the_gm_can_waive_the_end_of_free_time(ended, host, kingdom, wren):
    grant(wren, "ability/merchant-heart")
    host.go("affair")
    host.do("waive_step", ended, "free-time")
    host.begin("Geese")
    assert fresh(kingdom).treasure == kingdom.treasure


def test_an_aftermath_that_the_table_leaves_stays_owed(ended, host, hers, kingdom):
    host.go("affair")
    host.begin("Geese")
    assert owed(host) == owed(hers) == ["rewards", "chaos", "complications"]
    host.do("apply_step", ended, "rewards")
    host.do("waive_step", ended, "chaos")
    host.do("roll_complication", ended, faces="3")
    host.do("apply_step", ended, "complications")
    assert (fresh(kingdom).standing, fresh(kingdom).chaos, kingdom.troubles.count()) == (2, 0, 1)
    assert (owed(host), current_step(host)) == ([], "affair")
    assert "applied already" in host.refused("apply_step", ended, "rewards")
    assert "not owed" in host.refused("waive_step", ended, "rewards")


def test_an_affair_that_is_left_under_way_owes_its_aftermath(host, kingdom):
    set_stats(kingdom, wild=0)
    host.begin()
    assert "stays owed" in host.asked("begin_affair", kingdom)
    host.begin("Geese")
    assert owed(host) == ["rewards", "chaos", "complications"]


def test_a_skipped_step_comes_back_to_the_list_when_its_payment_is_undone(ended, host):
    host.go("chaos")
    host.do("undo", host.do("apply_step", ended, "rewards"))
    assert owed(host) == ["rewards"]


def test_rewards_that_were_empty_are_owed_once_they_are_adjusted(host, kingdom):
    set_stats(kingdom, wild=0)
    host.begin()
    host.end(succeeded=False)
    assert owed(host) == []
    host.adjust("rewards", treasure_found=2)
    assert owed(host) == ["rewards"]


def test_waiving_chaos_grows_lets_its_surges_go(ended, host):
    host.adjust("chaos", surges=4)
    host.go("complications")
    host.do("waive_step", ended, "chaos")
    assert Scene.objects.get().surges == 0


def test_a_winding_down_that_was_passed_can_still_be_held(ended, host, kingdom, wren):
    host.go("affair")
    host.do("apply_step", ended, "winding-down")
    assert open_discussion(kingdom)


def test_unspent_actions_are_carried_over_as_they_were_left(ended, host, hers, kingdom, wren):
    hers.do("train", wren, track="heart")
    host.begin("Geese")
    RelationFactory(kingdom=kingdom, level=-3)
    assert "Unspent Free Time after Moths: Wren 1" in words(host.table())
    host.do("carry_actions_over", ended)
    assert budget_of(fresh(wren)).left == 1
    assert "not owed" in host.refused("carry_actions_over", ended)


def test_a_secret_complication_is_marked_for_the_gm_and_hidden_in_the_list(ended, host, hers):
    host.go("complications")
    host.do("roll_complication", ended, is_secret="on", faces="4")
    assert BeautifulSoup(host.table().text, "html.parser").select_one(".now .notice .tag").text == "secret"
    host.go("affair")
    assert "Unexpected Visitor" in words(host.table())
    assert "Unexpected Visitor" not in words(hers.table())


def test_a_skipped_stage_is_owed_until_it_is_waived(host, kingdom):
    host.begin()
    assert owed(host) == ["stage"]
    host.do("waive_stage", kingdom)
    assert owed(host) == []


def test_ending_the_game_session_asks_before_it_waives_the_stage(host):
    host.go("advancement")
    assert "Chaos has not set the stage" in host.asked("end_game_session", 1)


def test_a_guests_kingdom_has_one_aftermath(host, gm, player, kingdom):
    home = KingdomFactory(campaign=gm.campaign, standing=3)
    host.do("begin_affair", kingdom, party=[PrincessFactory(kingdom=home, holder=player).ref])
    host.end(threat_tier=2)
    host.do("share_aftermath", host.affair, kingdom=home.ref)
    host.do("apply_step", current_affair(home), "rewards")
    assert "an aftermath too" not in words(host.table())
    assert "has had its aftermath" in host.refused("share_aftermath", host.affair, kingdom=home.ref)
    assert fresh(home).standing == 7


def test_chaos_that_is_raised_in_play_brings_no_stage(host, kingdom):
    set_stats(kingdom, chaos=0, wild=0)
    host.begin()
    host.end_game_session()
    host.end()
    host.apply("rewards")
    host.apply("chaos")
    assert current_step(host) == "complications"


def test_chaos_that_is_raised_in_mid_affair_brings_no_stage(host, kingdom):
    set_stats(kingdom, chaos=0, wild=0)
    host.begin()
    host.end_game_session()
    set_stats(kingdom, chaos=1)
    assert current_step(host) == "affair"


def test_all_three_waits_for_the_players_shift(ended, host, hers, kingdom, wren):
    grant(wren, "boon/uncomplicated")
    host.do("apply_three", ended, faces="3")
    assert "The players can shift the roll" in words(hers.table())
    hers.do("shift_complication", ended, delta=1)
    host.apply("complications")
    assert kingdom.troubles.get().name == "Unexpected Visitor"


def test_complicated_subjects_bring_one_complication_in_each_game_session(host, gm, kingdom):
    SubjectFactory(kingdom=kingdom, quirks=["weakness/complicated"])
    host.begin()
    host.end_game_session()
    assert told(gm).count("(Complicated") == 1
    host.end()
    host.do("apply_three", host.affair, faces="3")
    host.end_game_session()
    assert told(gm).count("(Complicated") == 2


def test_only_a_gm_is_given_the_steps_as_a_form(host, hers, kingdom):
    address = host.url("go_to_step", kingdom)
    assert address in host.table().text
    assert address not in hers.table().text


def test_undoing_the_stage_names_the_affair_that_followed_it(host, kingdom):
    host.do("roll_stage", kingdom, faces="3")
    applied = host.do("apply_stage", kingdom)
    host.begin("Goose day")
    assert "Goose day begins" in host.asked("undo", applied)
