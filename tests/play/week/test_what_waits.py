import pytest
from bs4 import BeautifulSoup

from campaigns.models import Campaign
from play.game_sessions.moves.advancement import end_game_session
from play.models import Proposal
from princesses.models import Princess
from side_games.realm.models import Realm, World
from tests.factories import AffairFactory
from tests.play.evening import words
from tests.play.week.factories import GameDateFactory
from tests.table import Browser, play


def count(member):
    return Browser(member).open("week_count").json()["count"]


def on_the_table(member):
    return BeautifulSoup(Browser(member).open("table").text, "html.parser").find(id="week").get_text()


def test_free_time_outlasts_the_game_session_until_it_is_spent(gm, player, teammate, princess):
    AffairFactory(kingdom=princess.kingdom, step="done")
    play(gm, end_game_session, 1, confirm=True)
    browser = Browser(player)
    waits = f"{princess.name} has 2 Free Time actions to spend"
    assert waits in on_the_table(player)
    assert waits in words(browser.get("/"))
    assert browser.url("take_a_break", princess) in browser.open("week").text
    assert (count(player), count(teammate), count(gm)) == (1, 0, 0)
    for _ in range(2):
        assert browser.agree("take_a_break", princess).status_code == 204
    assert "Nothing waits for you" in words(browser.open("week"))


def test_each_item_opens_its_form_and_the_table_does_not_repeat_her_card(player, princess):
    Princess.objects.update(scars_owed=1, heart_advances=1)
    browser = Browser(player)
    home = browser.get("/").text
    assert browser.url("take_scar", princess) in home
    assert browser.url("advance", princess, "heart") in home
    assert count(player) == 2
    assert on_the_table(player).strip() == ""


def test_a_proposal_waits_for_the_gm_and_then_for_the_player(gm, player, princess):
    Proposal.objects.create(campaign=gm.campaign, princess=princess)
    assert (count(gm), count(player)) == (1, 0)
    Proposal.objects.update(is_set=True)
    assert (count(gm), count(player)) == (0, 1)


def test_realm_orders_wait_for_those_who_run_it_while_the_game_is_on(gm, player, teammate, princess):
    world = World.objects.create(campaign=gm.campaign, phase="orders")
    Realm.objects.create(campaign=gm.campaign, name="Lanternfall", kingdom=princess.kingdom)
    assert count(player) == 0
    Campaign.objects.update(side_games=["realm"])
    assert "has orders to give" in on_the_table(player)
    assert (count(teammate), count(gm)) == (0, 0)
    Realm.objects.update(ready_at=world.moment)
    assert count(player) == 0


@pytest.mark.parametrize("step", ["affair", "rewards", "complications"])
def test_an_affair_has_the_table_to_itself_until_the_game_session_ends(gm, player, princess, step):
    GameDateFactory(campaign=gm.campaign)
    AffairFactory(kingdom=princess.kingdom, step=step, game_session=1)
    assert (on_the_table(player).strip(), count(player)) == ("", 1)
    play(gm, end_game_session, 1, confirm=True)
    assert "Next game session" in on_the_table(player)
