"""Pause, lines and veils keep nobody's name."""

import pytest

from campaigns.models import Boundary, Entry
from tests.table import Browser, told

MOVES = [("pause", {}), ("lines_and_veils", {"text": "Spiders", "kind": "line"})]


def test_a_pause_reaches_every_screen_until_anyone_carries_on(gm, player, watcher, kingdom):
    pages = [(gm, "journal"), (player, "table"), (gm, "display")]
    assert Browser(watcher).send("pause").status_code == 204
    assert all("Let's pause" in Browser(member).open(name).text for member, name in pages)
    Browser(player).send("carry_on")
    assert not any("Let's pause" in Browser(member).open(name).text for member, name in pages)


def test_two_people_who_pause_at_once_make_one_pause(gm, player):
    for member in (player, gm):
        assert Browser(member).send("pause").status_code == 204
    assert told(gm) == "The table pauses"


@pytest.mark.parametrize(("name", "data"), MOVES)
def test_what_is_stored_is_the_same_whoever_taps(gm, player, teammate, name, data):
    for member in (player, teammate):
        Browser(member).send(name, **data)
        Browser(gm).send("carry_on")
    ours, theirs = Entry.objects.exclude(kind="carry_on").values("actor", "lines", "news", "gm_undo_only")
    assert ours == theirs


@pytest.mark.parametrize(("name", "data"), MOVES)
def test_not_even_a_gm_is_told_a_name(gm, player, name, data):
    Browser(player).send(name, **data)
    browser = Browser(gm)
    assert ",The table," in browser.open("chronicle_csv").getvalue().decode()
    for member in (gm, player):
        assert "Nothing matches" in browser.open("chronicle", person=member.ref).text


def test_lines_and_veils_are_listed_and_stay_out_of_the_chronicle(gm, player):
    Browser(player).send("lines_and_veils", text="Spiders", kind="line")
    Browser(player).send("lines_and_veils", text="Kissing", kind="veil")
    page = Browser(gm).open("lines_and_veils").text
    assert page.index("Spiders") < page.index("Veils <small>") < page.index("Kissing")
    Browser(gm).send("remove_boundary", Boundary.objects.first())
    assert "Spiders" not in Browser(player).open("lines_and_veils").text + told(gm)
