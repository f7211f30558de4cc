import re
from html import unescape
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from campaigns import limits
from campaigns.engine.refusals import Refused
from campaigns.gallery import moves as gallery
from campaigns.journal import moves
from campaigns.models import JournalEntry
from campaigns.pictures import PAGE_SIDE
from campaigns.rules.differences import differences
from tests import pictures
from tests.journal.writing import edit, write
from tests.table import Browser, fresh, play, question, told, undo


def test_a_player_writes_an_entry_and_lands_on_it(player, watcher):
    name = "Zoë O'Hara Jr. 🌸 <b>&</b> @everyone =1+1"
    reply = Browser(player).send("new_journal_entry", name=name, kind="person", text="Hello", secret="on")
    page = Browser(watcher).get(reply["HX-Redirect"]).text
    assert name in unescape(page)
    assert "<b>&" not in page


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "THE WÉLL"),
        ("name", "a|b"),
        ("name", ""),
        ("text", "x" * 100_001),
        ("text", "".join(f"[[{n}]]" for n in range(501))),
    ],
    ids=["taken", "unlinkable", "empty", "long", "many links"],
)
def test_bad_input_gets_a_message_at_its_field(player, field, value):
    write(player, "The well")
    reply = Browser(player).send("new_journal_entry", **{"name": "New", "kind": "lore", field: value})
    assert f'data-for="{field}"' in reply.text


def test_a_secret_entry_takes_neither_a_players_title_nor_her_room(gm, player, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 2)
    secret = write(gm, "Mole", secret=True)
    write(gm, "Vole", secret=True)
    write(player, "Mole")
    with pytest.raises(Refused, match="already has an entry called Mole"):
        play(gm, moves.reveal_entry, secret)


def test_nothing_done_to_a_secret_entry_reaches_a_player(gm, player):
    entry = write(gm, "Mole", secret=True)
    for made in (
        edit(gm, entry, name="Vole"),
        play(gm, gallery.add_picture, entry, pictures.picture()),
    ):
        assert not any(map(player.sees, made.news["topics"].values()))
    assert told(player) == ""
    assert "Vole" not in Browser(player).open("journal").text


def test_a_reveal_keeps_the_drafts_secret(gm, player):
    entry = write(gm, "Traitor", "She is the mole.", secret=True)
    edit(gm, entry, name="Odile", text="She keeps bees.")
    revealed = play(gm, moves.reveal_entry, entry)
    assert player.sees(revealed.news["topics"]["journal"])
    draft, *_, shown = entry.revisions.all()
    browser = Browser(player)
    assert browser.open("revision", draft).status_code == 404
    seen = browser.open("revisions", entry).text + browser.open("revision", shown).text + told(player)
    assert ("keeps bees" in seen, "mole" in seen, "Traitor" in seen) == (True, False, False)
    assert "shows it to everyone" in question(gm, moves.restore_revision, draft)


def test_hiding_an_entry_hides_its_revisions_and_stops_edits_on_their_way(gm, player):
    entry = write(player, "Well")
    play(gm, moves.hide_entry, entry)
    assert Browser(player).open("revision", entry.revisions.get()).status_code == 404
    with pytest.raises(Refused, match="no longer there"):
        edit(player, entry, text="Deep")


def test_revealing_an_entry_again_brings_back_the_revisions_that_players_had_seen(gm, player):
    entry = write(player, "Well", "It is deep.")
    edit(player, entry, text="It is very deep.")
    assert Browser(gm).send("hide_journal_entry", entry).status_code == 204
    edit(gm, entry, text="A dragon sleeps in it.")
    edit(gm, entry, text="It is warm.")
    assert Browser(gm).send("reveal_journal_entry", entry).status_code == 204
    browser = Browser(player)
    listed = browser.open("revisions", entry).text
    readable = [each for each in entry.revisions.all() if browser.open("revision", each).status_code == 200]
    assert [each.text for each in readable] == ["It is deep.", "It is very deep.", "It is warm."]
    assert [each for each in entry.revisions.all() if each.ref in listed] == readable
    assert "dragon" not in browser.open("revision", readable[-1]).text


def test_a_revision_shows_what_changed_and_can_be_restored(player, teammate):
    entry = write(player, "Well", "It is very deep.")
    edit(teammate, entry, text="It is not deep.")
    first, second = entry.revisions.all()
    assert "It is <del>very </del><ins>not </ins>deep." in Browser(player).open("revision", second).text
    Browser(player).send("restore_revision", first)
    assert (fresh(entry).text, entry.revisions.count()) == ("It is very deep.", 3)


@given(st.text("ab \n.é"), st.text("ab \n.é"))
def test_differences_hold_both_texts(old, new):
    pieces = differences(old, new)
    assert "".join(text for fate, text in pieces if fate != "added") == old
    assert "".join(text for fate, text in pieces if fate != "removed") == new


def test_a_conflict_shows_both_texts_and_loses_neither(player, teammate):
    entry = write(player, "Well", "Deep")
    browser = Browser(player)
    versions = browser.open("edit_journal_entry", entry).context["form"].initial["versions"]
    edit(teammate, entry, name="Old well", text="Dry")
    mine = {"name": "Well", "kind": "lore", "text": "Wet", "versions": versions}
    asked = browser.send("edit_journal_entry", entry, **mine).text
    assert "Theirs: Dry" in asked
    assert "Yours: Wet" in asked
    browser.send(
        "edit_journal_entry", entry, **mine, confirmed=re.search(r'"confirmed" value="(\w+)"', asked)[1]
    )
    marked = f"⟦{teammate.name}: Dry⟧⟦{player.name}: Wet⟧"
    assert [each.text for each in entry.revisions.all()] == ["Deep", "Dry", marked]
    assert fresh(entry).name == "Old well"


def test_a_picture_is_resized_and_keeps_its_shape(player, watcher):
    entry = write(player, "Map")
    upload = SimpleUploadedFile("map.png", pictures.picture_file((2800, 700)))
    Browser(player).send("add_journal_picture", entry, picture=upload, caption="The coast")
    shown = Browser(watcher).open("journal_picture", entry.pictures.get()).content
    assert Image.open(BytesIO(shown)).size == (PAGE_SIDE, PAGE_SIDE // 4)


def test_an_entry_holds_only_so_many_pictures(player):
    entry = write(player, "Map")
    for _ in range(gallery.MOST_PICTURES):
        play(player, gallery.add_picture, entry, pictures.picture())
    with pytest.raises(Refused, match="at most 12"):
        play(player, gallery.add_picture, entry, pictures.picture())


def test_a_player_undoes_removing_her_entry(player):
    entry = write(player, "Map", "Here")
    play(player, gallery.add_picture, entry, pictures.picture())
    removed = play(player, moves.remove_entry, entry, confirm=True)
    assert not JournalEntry.objects.exists()
    undo(player, removed)
    assert (fresh(entry).text, entry.pictures.count(), entry.revisions.count()) == ("Here", 1, 1)
