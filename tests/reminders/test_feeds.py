from bs4 import BeautifulSoup
from django.test import Client

from campaigns.models import Entry, Member
from tests.play.week.factories import GameDateFactory
from tests.table import Browser


def new_link(browser):
    browser.post(browser.url("start_feed"))
    return BeautifulSoup(browser.open("reminders").text, "html.parser").find(id="feed-url")["value"]


def test_a_feed_needs_no_login_until_it_is_revoked(player):
    date = GameDateFactory(campaign=player.campaign)
    browser = Browser(player)
    link = new_link(browser)
    assert date.ref in Client().get(link).text
    assert new_link(browser) == link
    assert not Entry.objects.exists()
    browser.post(browser.url("revoke_feed"))
    assert new_link(browser) != link
    assert Client().get(link).status_code == 404


def test_a_feed_ends_when_she_leaves_and_does_not_come_back_with_her(gm, player):
    link = new_link(Browser(player))
    Browser(gm).send("change_role", player, role="watcher")
    assert Client().get(link).status_code == 200
    Browser(gm).agree("remove_member", player)
    Member.objects.update(removed_at=None)
    assert Client().get(link).status_code == 404


def test_a_gm_who_views_as_a_player_is_not_shown_her_link(gm, player):
    link = new_link(Browser(player))
    browser = Browser(gm)
    browser.post(browser.url("view_as"), {"member": player.ref})
    page = browser.open("reminders").text
    assert "Viewing as" in page
    assert link not in page
