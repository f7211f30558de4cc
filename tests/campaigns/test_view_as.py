import re

import pytest

from campaigns.live.hub import Hub, Listener
from campaigns.live.news import news_of
from campaigns.live.streams import MARKER
from campaigns.models import Entry, Role
from campaigns.moves import clocks, members
from campaigns.rules.audience import GMS, only
from play.free_time.moves import discussions
from princesses.models import PrivateNote
from tests.factories import ClockFactory, MemberFactory, PrincessFactory
from tests.table import Browser, play


@pytest.fixture
def secret(gm):
    clock = ClockFactory(campaign=gm.campaign, name="The queen wakes", audience=GMS)
    play(gm, clocks.tick_clock, clock, 1)
    return clock


def viewing(gm, ref):
    browser = Browser(gm)
    assert browser.send("view_as", member=ref).status_code == 204
    return browser


def content(response):
    """Without the banner, the account menu and the tokens that differ on every request."""
    text = response.text.partition("<main")[2] or response.text
    text = re.sub(r'<div id="(viewing-as|site-menu)".*?</div>', "", text, flags=re.S)
    return re.sub(r'name="(csrfmiddlewaretoken|key)" value="\w+"', "", text).split()


def test_she_gets_the_pages_fragments_and_download_that_the_player_gets(gm, player, princess, secret):
    hers = viewing(gm, player.ref)
    theirs = Browser(player)
    for name, *args in [["table"], ["chronicle"], ["people"], ["factions"], ["princess", princess]]:
        for headers in ({}, {"PW-Topics": "*"}):
            url = hers.url(name, *args)
            assert content(hers.get(url, headers=headers)) == content(theirs.get(url, headers=headers)), name
    assert hers.open("chronicle_csv").getvalue() == theirs.open("chronicle_csv").getvalue()
    assert "Back to GM" in hers.open("table").text
    assert "Back to GM" not in theirs.open("table").text


def test_it_shows_her_no_note_or_reflection_that_she_could_not_already_read(gm, player, kingdom, princess):
    PrivateNote.objects.create(
        campaign=gm.campaign, princess=princess, text="A wish", audience=only(player.ref)
    )
    play(player, discussions.start_discussion, kingdom)
    play(player, discussions.reflect, princess, "prowess")
    for browser in (Browser(gm), viewing(gm, player.ref)):
        assert "A wish" in browser.open("princess", princess).text
        assert "Wren</strong>: Prowess" in browser.open("table").text
    assert "A wish" not in viewing(gm, "nobody").open("princess", princess).text
    assert "Wren</strong>: has chosen" in viewing(gm, "nobody").open("table").text


def test_a_plain_player_holds_none_of_the_gms_princesses(gm, kingdom, secret):
    hers = PrincessFactory(kingdom=kingdom)
    browser = viewing(gm, "nobody")
    table = browser.open("table").text
    assert "You have no princess here yet" in table
    assert "queen" not in table
    assert browser.open("edit_princess", hers).status_code == 403


def test_no_move_can_be_made_meanwhile(gm, player, princess):
    response = viewing(gm, player.ref).send("nudge_track", princess, "stress", delta=1)
    assert response.status_code == 403
    assert f"You are viewing as {player.name}" in response.text
    assert not Entry.objects.exists()


def test_a_closed_page_still_offers_the_way_back(gm, player, secret):
    browser = viewing(gm, player.ref)
    for response, status in ((browser.open("gm_screen"), 403), (browser.open("edit_clock", secret), 404)):
        assert response.status_code == status
        assert browser.url("back_to_gm") in response.text
    assert browser.send("back_to_gm", next=browser.url("gm_screen")).url == browser.url("gm_screen")
    assert "queen" in browser.open("table").text
    assert browser.send("back_to_gm", next="/elsewhere/").url == browser.url("table")


def test_it_holds_in_one_campaign_only(gm, player):
    browser = viewing(gm, player.ref)
    browser.member = MemberFactory(user=gm.user, role=Role.GM)
    assert browser.open("gm_screen").status_code == 200


def test_only_this_campaigns_players_and_watchers_can_be_chosen(gm):
    for ref in (gm.ref, MemberFactory().ref, ""):
        assert Browser(gm).send("view_as", member=ref).status_code == 422


def test_it_ends_for_good_when_she_stops_being_a_gm(gm, player):
    ClockFactory(campaign=gm.campaign, name="A murmur", audience=only(player.ref))
    other = MemberFactory(campaign=gm.campaign, role=Role.GM)
    browser = viewing(gm, player.ref)
    assert "murmur" in browser.open("table").text
    play(other, members.change_role, gm, Role.PLAYER)
    assert "murmur" not in browser.open("table").text
    play(other, members.change_role, gm, Role.GM)
    assert browser.open("gm_screen").status_code == 200


def test_secrets_stay_hidden_if_the_player_becomes_a_gm(gm, player, secret):
    browser = viewing(gm, player.ref)
    play(gm, members.change_role, player, Role.GM)
    assert "queen" not in browser.open("table").text


def test_her_stream_is_the_players_and_closes_with_her_own_seat(gm, player, monkeypatch):
    monkeypatch.setattr("campaigns.views.chronicle.can_stream", lambda request: True)
    _, member, role, seat = viewing(gm, player.ref).open("stream")[MARKER].split()
    assert (member, role) == (player.ref, "player")
    hub = Hub()
    listener = Listener(gm.campaign_id, member, False, seat)
    hub.add(listener)
    entry = play(MemberFactory(campaign=gm.campaign, role=Role.GM), members.remove_member, gm, confirm=True)
    hub.deliver(news_of(entry.campaign_id, entry.ref, entry.news))
    assert listener.is_closed


def test_a_page_that_is_closed_to_the_player_does_not_keep_reloading(gm, player):
    browser = viewing(gm, player.ref)
    assert "data-stream" in browser.open("table").text
    assert "data-stream" not in browser.open("gm_screen").text
