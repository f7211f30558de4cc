import re
from pathlib import Path

import pytest
from django.conf import settings
from django.template.loader import render_to_string

from campaigns.engine.edits import Edits
from campaigns.journal import moves as journal
from campaigns.models import JournalEntry
from campaigns.moves.clocks import start_clock
from campaigns.notes.moves import reveal_paragraph, save_gm_part
from campaigns.notes.rules import marked_paragraphs
from campaigns.search_items import key_of
from campaigns.world.ties.moves import add_tie
from catalogue.queries import book_of
from factions.emblems import GLYPHS, default_emblem
from factions.models import Faction
from factions.moves import big_picture, board, measures
from factions.page_objects import APPEARANCES_AT_FIRST
from play.deletion.moves import delete_kingdom
from play.founding.moves import move_in
from tests.campaigns.open_pages import OpenPage, Streams, heard_by
from tests.catalogue.forms import sent_by
from tests.factories import KingdomFactory, RelationFactory
from tests.table import Browser, fresh, play, question, told, undo


def person(gm, name, **facts):
    """Returns her, and the move that wrote her."""

    def write(move):
        entry = move.create(JournalEntry, name=name, kind="person", author=move.actor, **facts)
        move.say("Someone new", to=entry.audience)

    written = play(gm, write)
    return JournalEntry.objects.get(name=name), written


@pytest.fixture
def nowhere(gm):
    """It is in the story only for its secret scheme."""
    play(gm, big_picture.start_matter, "faction/nowhere", "The quiet plan", 8, "secret")
    return Faction.objects.get(campaign=gm.campaign)


def has_a_page(viewer, faction):
    return Browser(viewer).open("faction", faction).status_code == 200


def test_the_board_links_to_a_page_with_all_that_is_known(gm, player, kingdom):
    play(gm, big_picture.start_matter, "faction/noble-traders", "A tax", 8, when_full="All must pay")
    traders = Faction.objects.get()
    play(gm, board.meet_faction, kingdom, traders, -1)
    play(gm, measures.start_measure, kingdom, book_of(gm.campaign)["measure/funding"], traders)
    Browser(gm).send("describe_faction", traders, name=traders.name, tier=4, notes="**Nosy** [[Lanternfall]]")
    person(gm, "Madam Ledger", faction=traders.ref)
    person(gm, "The mole", faction=traders.ref, audience="")
    play(gm, journal.write_entry, "Coins", "lore", "Struck by the [[Noble Traders]]")

    assert traders.get_absolute_url() in Browser(player).open("factions").text
    page = Browser(player).open("faction", traders).text
    expected = ["Shrewd merchants", "<strong>Nosy</strong>", "#scales", "All must pay", "Funding", "Coins"]
    assert [text for text in [*expected, "Madam Ledger"] if text not in page] == []
    assert "The mole" not in page
    assert "The mole" in Browser(gm).open("faction", traders).text


def test_the_monsters_have_a_page_and_keep_their_name(gm, player):
    play(gm, move_in, "Lanternfall", "focus/monster-hunters")
    monsters = Faction.objects.get()
    assert "Relations with Lanternfall" in Browser(player).open("faction", monsters).text
    assert "name" not in sent_by(Browser(gm).open("describe_faction", monsters).text, "form.form")


def test_appearances_are_whole_names_in_lines_that_stand_and_go_on_to_an_earlier_page(gm, player, kingdom):
    moths = RelationFactory(kingdom=kingdom, faction__name="Moths").faction
    for number in range(APPEARANCES_AT_FIRST + 1):
        play(gm, start_clock, f"Moths swarm {number}", 4)
    play(gm, start_clock, "Mothsbane and moths", 4)
    play(gm, start_clock, "Moths plot", 4, visibility="secret")
    undo(gm, play(gm, start_clock, "Moths leave", 4))
    play(gm, board.describe_faction, moths, Edits({"name": "Owls"}))

    browser = Browser(player)
    page = browser.open("faction", moths).text
    assert re.findall(r"New clock: (.*) \(", page) == [f"Moths swarm {n}" for n in range(8, 0, -1)]
    earlier = browser.get(re.search(r'href="([^"]*)">Earlier<', page)[1]).text
    assert re.findall(r"New clock: (.*) \(", earlier) == ["Moths swarm 0"]


def test_each_faction_of_the_catalogue_has_a_drawing_of_its_own(campaign):
    entries = book_of(campaign).of("faction")
    assert len({default_emblem(entry.key, "", False).glyph for entry in entries}) == len(entries) == 23
    sprite = Path(settings.STATICFILES_DIRS[0], "faction-emblems.svg").read_text()
    assert sorted(re.findall(r'<symbol id="(\w+)"', sprite)) == sorted(GLYPHS)


def test_an_emblem_outlasts_a_rename_until_the_gm_picks_another(gm, kingdom):
    moths = RelationFactory(kingdom=kingdom, faction__name="Moths").faction
    play(gm, board.describe_faction, moths, Edits({"name": "Owls"}))
    assert fresh(moths).emblem == moths.emblem != default_emblem("", "Owls", False)
    browser = Browser(gm)
    assert browser.send("choose_emblem", moths, glyph="nothing", colour="teal").status_code == 422
    browser.send("choose_emblem", moths, glyph="teapot", colour="teal")
    assert "#teapot" in browser.open("factions").text


def test_another_kingdom_of_the_campaign_shows_its_crest_and_links_to_its_sheet(gm, player, kingdom):
    other = KingdomFactory(campaign=gm.campaign, name="Thornmere")
    play(gm, board.meet_faction, kingdom, other, 1)
    page = Browser(player).open("faction", Faction.objects.get()).text
    assert render_to_string("kingdoms/scenery/_arms.html", {"crest": other.crest}) in page
    assert other.get_absolute_url() in page


def test_a_contact_follows_her_person(gm, player, kingdom):
    agatha, _ = person(gm, "Agatha", tier=2)
    relation = RelationFactory(kingdom=kingdom, faction__kind="person", faction__person=agatha)
    contact = relation.faction
    for name, row in (("edit_faction", relation), ("describe_faction", contact)):
        assert not {"name", "tier"} & sent_by(Browser(gm).open(name, row).text, "form.form").keys()

    streams = Streams()
    paths = (contact.get_absolute_url(), Browser(player).url("factions"))
    pages = [OpenPage(streams, player, path) for path in paths]
    play(player, journal.edit_entry, agatha, Edits({"name": "Aunt Agatha", "tier": 3}))
    for page in pages:
        assert not page.staleness()
        assert "Aunt Agatha" in page.html
        assert "Tier 3" in page.html
    assert agatha.get_absolute_url() in pages[0].html
    assert fresh(relation.clock).name == "Relations with Aunt Agatha"


def test_secrets_about_a_hidden_faction_leave_it_hidden(gm, player, princess, nowhere):
    spy, written = person(gm, "The spy", audience="")
    entries = [
        play(gm, save_gm_part, nowhere, Edits({"text": "They listen"})),
        play(gm, board.choose_emblem, nowhere, "moon", "teal"),
        play(gm, board.describe_faction, nowhere, Edits({"tier": 1})),
        person(gm, "The mole", faction=nowhere.ref, audience="")[1],
        play(gm, add_tie, key_of(nowhere), "watches", key_of(princess), secret=True),
        play(gm, add_tie, key_of(nowhere), "pays", key_of(spy)),
    ]
    assert [entry.kind for entry in entries if heard_by(player, entry)] == []
    assert not has_a_page(player, nowhere)
    assert "Nowhere" not in Browser(player).open("factions").text + told(player)
    # Her tie outlasts her.
    undo(gm, written, confirm=True)
    assert not has_a_page(player, nowhere)
    assert "Players do not know" in Browser(gm).open("faction", nowhere).text


@pytest.mark.parametrize("reason", ["member", "tie", "notes", "paragraph"])
def test_anything_public_brings_it_into_sight_and_open_pages_hear(gm, player, princess, nowhere, reason):
    streams = Streams()
    open_board = OpenPage(streams, player, Browser(player).url("factions"))
    gms_page = OpenPage(streams, gm, nowhere.get_absolute_url())
    if reason == "member":
        _, entry = person(gm, "A nobody", faction=nowhere.ref)
    elif reason == "tie":
        entry = play(gm, add_tie, key_of(princess), "suspects", key_of(nowhere))
    elif reason == "notes":
        entry = play(gm, board.describe_faction, nowhere, Edits({"notes": "They exist"}))
    else:
        play(gm, save_gm_part, nowhere, Edits({"text": "They exist"}))
        (mark,) = marked_paragraphs("They exist")
        assert "to everyone?" in question(gm, reveal_paragraph, nowhere, mark)
        entry = play(gm, reveal_paragraph, nowhere, mark, confirm=True)
    assert not open_board.staleness() + gms_page.staleness()
    assert nowhere.get_absolute_url() in open_board.html

    undo(gm, entry)
    assert not open_board.staleness() + gms_page.staleness()
    assert not has_a_page(player, nowhere)


def test_a_group_with_members_keeps_its_page_when_its_only_kingdom_is_deleted(gm, player, kingdom):
    moths = RelationFactory(kingdom=kingdom).faction
    person(gm, "The moth queen", faction=moths.ref)
    play(gm, delete_kingdom, kingdom, confirm=True)
    page = Browser(player).open("faction", moths).text
    assert "The moth queen" in page
    assert "No kingdom has relations with it" in page
