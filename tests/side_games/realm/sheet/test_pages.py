import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from side_games.realm.models import Hex, Realm, Settlement, SpyNetwork
from side_games.realm.queries.atlas import Atlas
from side_games.realm.sheet.moves import leaders, possessions, ruling
from side_games.realm.sheet.queries.reports import ledger
from side_games.realm.turn.moves import phases
from tests.table import Browser, fresh, play


def test_a_gm_is_led_from_no_map_to_founding(world, gm, player):
    assert "Found a realm" in Browser(gm).open("realm").text
    Hex.objects.all().delete()
    world.delete()
    text = Browser(gm).open("realm").text
    assert "Make a map" in text
    assert "Found a realm" not in text
    assert "There is no map yet" in Browser(player).open("realm").text


def test_secrets_are_for_those_who_run_the_realm(ours, theirs, gm, player, teammate, watcher):
    play(gm, possessions.grant_effect, ours, "Hushed blight", "economy", -1, 2)
    play(gm, possessions.grant_edge, ours, name="Hushed omen", tags="raid", amount=1, against=theirs)
    play(player, leaders.add_leader, ours, "Hushed spymaster")
    play(gm, possessions.make_bond, ours, "trade", theirs)
    own = Browser(player).open("realm").text
    for shown in ("Hushed blight", "until turn 3 ends", "Raid against Thornmere", "Hushed spymaster"):
        assert shown in own
    for other in (teammate, watcher):
        browser = Browser(other)
        public = browser.open("realm_page", ours).text
        report = browser.open("realm_sheet_report", ours, 1).text
        assert "Trade route" in public
        assert "A trade route joins" in report
        assert "Hushed" not in public + report + browser.open("realm").text
        assert "We are done" not in public


def test_a_network_shows_to_its_host_only_once_found(ours, theirs, gm, teammate):
    play(gm, possessions.plant_network, ours, Settlement.objects.get(name="Thornmere Town"))
    assert "s, found in" not in Browser(teammate).open("realm").text
    Browser(gm).send("realm_sheet_network", SpyNetwork.objects.get(), is_discovered="on")
    assert "Lanternfall's, found in Thornmere Town" in Browser(teammate).open("realm").text
    assert teammate.sees(SpyNetwork.objects.get().audience)


def test_reports_follow_whoever_runs_the_realm_now(ours, gm, player, teammate):
    play(gm, possessions.grant_effect, ours, "Hushed blight", "economy", -1, 2)
    Realm.objects.update(claimant=teammate)
    assert "Hushed blight" in Browser(teammate).open("realm_sheet_report", ours, 1).text
    assert "Hushed blight" not in Browser(player).open("realm_sheet_report", ours, 1).text


@pytest.mark.parametrize("number", [0, 2, 10**30])
def test_a_turn_that_has_not_been_has_no_report(ours, player, number):
    assert Browser(player).open("realm_sheet_report", ours, number).status_code == 404


def test_only_the_gm_sees_who_is_waited_for(world, ours, theirs, gm, player):
    browser = Browser(player)
    browser.send("realm_sheet_ready", ours, moment=world.moment, is_ready="True")
    assert "We are not done" in browser.open("realm").text
    assert "Yet to act" not in browser.open("realm").text
    assert "1 of 2 realms" in Browser(gm).open("realm").text
    browser.send("realm_sheet_ready", ours, moment=world.moment)
    assert phases.waits_for(Atlas(world.campaign)) == [ours, theirs]
    closings = [Browser(gm).send("realm_sheet_close", moment=world.moment).status_code for _ in range(2)]
    assert (closings, fresh(world).phase) == ([204, 422], "orders")


def test_funding_is_explained_payment_by_payment(ours, theirs, player, teammate):
    play(player, ruling.give_funding, ours, theirs, 3, "tea")
    play(teammate, ruling.give_funding, theirs, ours, 1)
    assert [(each.label, each.amount) for each in ledger(Atlas(ours.campaign), fresh(ours))] == [
        ("Carried into turn 1", 5),
        ("A gift to Thornmere (tea)", -3),
        ("A gift from Thornmere", 1),
    ]


def test_search_finds_names_and_no_secrets(ours, gm, watcher):
    play(gm, possessions.grant_effect, ours, "Hushed blight", "economy", -1, 2)
    browser = Browser(watcher)
    assert browser.url("realm_page", ours) in browser.open("search", q="Lanternfall").text
    assert "blight" not in browser.open("search", q="Hushed").text


def test_the_page_asks_no_more_as_the_sheet_grows(ours, theirs, gm):
    browser = Browser(gm)
    counts = []
    for kind in ("marriage", "trade"):
        play(gm, possessions.make_bond, ours, kind, theirs)
        play(gm, possessions.grant_edge, ours, name="Omen", tags="any", amount=1, against=theirs)
        play(gm, leaders.add_leader, ours, "Wren")
        browser.open("realm_page", ours)
        with CaptureQueriesContext(connection) as queries:
            browser.open("realm_page", ours)
        counts.append(len(queries))
    assert counts[0] == counts[1]
