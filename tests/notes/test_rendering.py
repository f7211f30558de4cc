import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from campaigns.engine.edits import Edits
from campaigns.notes.moves import save_gm_part
from campaigns.notes.rendering import render_notes
from princesses.moves.sheet import edit_princess
from tests.factories import PrincessFactory
from tests.journal.writing import edit, write
from tests.table import Browser, play


def region(member, princess, name):
    """As an open page fetches it after a change to the journal."""
    browser = Browser(member)
    html = browser.get(browser.url("princess", princess), headers={"PW-Topics": "journal"}).text
    found = re.search(f'<div id="{name}" class="region".*?(?=<div id="[^"]*" class="region"|$)', html, re.S)
    return found[0] if found else ""


def test_notes_are_markdown_and_their_links_follow_a_rename(player, watcher, princess):
    odile = write(player, "Odile")
    Browser(player).send("save_notes", princess, notes="**Owes** [[odile]]")
    edit(player, odile, name="Madame Fauré")
    notes = region(watcher, princess, "sheet-notes")
    assert f'<strong>Owes</strong> <a href="{odile.get_absolute_url()}"' in notes


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("one\ntwo", "one<br>\ntwo"),
        ("    indented", "<p>indented</p>"),
        ("Debts\n---", "<p>Debts</p>"),
        ("[Wren]: owes", "[Wren]: owes"),
        ("<b>&copy;</b>", "&lt;b&gt;&amp;copy;&lt;/b&gt;"),
        ("3. moths\n7. bees", '<li value="7">bees'),
    ],
)
def test_plain_notes_read_as_they_were_typed(player, text, html):
    assert html in render_notes(player, text)


def test_links_to_secrets_and_to_their_old_names_look_like_links_to_nothing(gm, player):
    text = "[[Mole]] [[Traitor]]"
    to_nothing = render_notes(player, text)
    write(gm, "Mole", secret=True)
    traitor = write(gm, "Traitor", secret=True)
    edit(gm, traitor, name="Odile")
    Browser(gm).send("reveal_journal_entry", traitor)
    assert render_notes(player, text) == to_nothing
    assert "unwritten" not in render_notes(gm, text)


def test_an_unwritten_link_in_a_gms_secret_offers_a_secret_entry(gm):
    assert "secret=on" in render_notes(gm, "[[Mole]]", is_secret=True)
    assert "secret=on" not in render_notes(gm, "[[Mole]]")


def test_a_request_reads_what_can_be_linked_once_and_only_for_a_link(player):
    player.campaign.reads = {}
    counts = []
    for text in ["Plain", "[[Wren]]", "[[Odile]]"]:
        with CaptureQueriesContext(connection) as queries:
            render_notes(player, text)
        counts.append(len(queries))
    assert [bool(count) for count in counts] == [False, True, False]


def test_mentions_come_from_the_notes_that_the_reader_may_read(gm, player, teammate, princess, kingdom):
    isolde = PrincessFactory(kingdom=kingdom, holder=teammate, name="Isolde", notes="Trusts [[Wren]]")
    play(player, edit_princess, princess, Edits({"notes": "I am [[Wren]]"}))
    Browser(teammate).send("save_private_notes", isolde, text="Envies [[Wren]]")
    play(gm, save_gm_part, isolde, Edits({"text": "Sister of [[Wren]]"}))

    def mentioned(member):
        return " ".join(strip_tags(region(member, princess, "mentions")).split())

    assert mentioned(player) == "Mentioned in Isolde"
    assert mentioned(teammate) == "Mentioned in Isolde Isolde: private notes secret"
    assert "Isolde: GM-only part" in mentioned(gm)
