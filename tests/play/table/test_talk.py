"""Talk, whispers and stars in the log."""

import pytest
from bs4 import BeautifulSoup

from campaigns import limits
from campaigns.models import Entry
from pw_site.discord.telling import concerns_a_roll
from tests.play.rolls.pages import rolls, words_of
from tests.table import Browser, fresh, told


def newest(seat):
    return BeautifulSoup(seat.open("table").text, "html.parser").select_one(".log > li")


def test_she_speaks_as_herself_or_as_her_princess(hers, gm, player, wren):
    hers.do("talk", text="Back in a minute")
    hers.do("talk", text="The teapot is a *spy*", voice=wren.ref)
    assert told(gm).splitlines() == ["Wren: The teapot is a *spy*", f"{player.name}: Back in a minute"]
    assert newest(hers).select_one(".said em").text == "spy"


def test_she_cannot_speak_as_a_friends_princess(hers, isolde):
    assert "not one of the choices" in hers.refused("talk", text="I give up", voice=isolde.ref)


def test_a_whisper_reaches_its_hearer_and_the_gms(hers, gm, teammate, watcher):
    hers.do("talk", text="I took the key", whisper_to=teammate.ref)
    for member in (hers.member, teammate, gm):
        assert f"whispers to {teammate.name} I took the key" in words_of(newest(Browser(member)))
    outsider = Browser(watcher)
    for page in (outsider.open("table"), outsider.open("search", q="took"), outsider.open("chronicle_csv")):
        assert "the key" not in page.getvalue().decode()


def test_talk_stays_text(hers):
    hers.do("talk", text="<b>&</b> <script>alert(1)</script> [x](javascript:alert(1))")
    said = newest(hers).select_one(".said")
    assert not said.select("b, script, a")
    assert "<b>&</b>" in said.text


@pytest.mark.parametrize(("text", "message"), [(" ", "required"), ("x" * (limits.TALK + 1), "at most 4000")])
def test_nothing_and_too_much_are_refused_at_the_field(hers, text, message):
    assert message in hers.refused("talk", text=text)


def test_a_link_follows_a_rename(hers, wren):
    hers.do("talk", text="Ask [[Wren|our knight]]")
    hers.do("edit_princess", wren, **hers.form("edit_princess", wren) | {"name": "Robin"})
    page = BeautifulSoup(hers.open("table").text, "html.parser")
    link = page.select_one(".said a")
    assert (link.text, hers.get(link["href"]).url) == ("our knight", wren.get_absolute_url())


def test_a_link_to_a_secret_is_the_same_as_a_link_to_nothing(host, hers):
    host.do("talk", text="Beware [[The queen]]")
    link = newest(hers).select_one(".said a")["href"]
    before = words_of(BeautifulSoup(hers.get(link).text, "html.parser").main)
    host.post(host.url("new_journal_entry"), {"name": "The queen", "kind": "person", "secret": "on"})
    assert words_of(BeautifulSoup(hers.get(link).text, "html.parser").main) == before
    assert "Write it" in before
    assert host.get(link).status_code == 302


def test_a_star_shows_to_everyone_and_finds_its_moment_again(hers, watcher, wren):
    moment = hers.do("talk", text="We are the moon now")
    hers.do("talk", text="Biscuit?")
    Browser(watcher).send("star", moment, is_starred="true")
    starred = hers.open("chronicle", kind="starred").text
    assert ("the moon" in starred, "Biscuit" in starred) == (True, False)
    assert "Biscuit" in newest(hers).text
    hers.do("star", moment, is_starred="false")
    assert not fresh(moment).is_starred


def test_a_star_is_no_roll_and_does_not_hinder_an_undo(host, wren):
    rolls(wren, dice=(6, 6))
    roll = Entry.objects.last()
    assert not concerns_a_roll(host.do("star", roll, is_starred="true"))
    host.do("undo", roll)
    assert fresh(roll).undone


def test_starring_a_secret_tells_the_players_nothing(host, player):
    entry = host.do("new_clock", name="The queen wakes", segments=4, kind="hostile", visibility="secret")
    host.do("star", entry, is_starred="true")
    assert told(player) == ""
