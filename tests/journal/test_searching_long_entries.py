"""Search reads an index of each entry's words. It must find what the entry says now."""

from importlib import import_module
from io import StringIO

import factory
import pytest
from django.apps import apps
from django.core.management import call_command

from campaigns.engine.undo import undo
from campaigns.journal import moves
from campaigns.models import Entry, JournalEntry, JournalWords, Member
from campaigns.search import PAGE_SIZE, search
from tests.journal.writing import edit, write
from tests.table import Browser, play

FILLER = "The mill turns slowly, and nobody minds.\n\n" * 100


class JournalEntryFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = JournalEntry

    name = factory.Sequence("Tale {}".format)


def found(member, query, page=1):
    groups = search(member, query, "Journal", page)
    return ["".join(run for run, _ in hit.name) for group in groups for hit in group.hits]


def undo_latest(member):
    play(member, undo, Entry.objects.latest("pk"))


def test_the_passage_with_the_first_match_is_quoted(gm):
    write(gm, "Tale", f"{FILLER}A **zebra** grazes by [[Mill|the weir]].\n\n{FILLER}A zebra sleeps.")
    page = Browser(gm).open("search", q="zebra", **{"in": "Journal"}).text
    assert "nobody minds. A <mark>zebra</mark> grazes by the weir. The mill" in page
    assert "sleeps" not in page


@pytest.mark.parametrize("query", ["ebr", "ZÉBRA'S", "zebra mill tale", "slowly,", "undone"])
def test_parts_of_words_and_words_far_apart_are_found(gm, query):
    write(gm, "Tale", f"{FILLER}The zebra’s work is un**done**.")
    assert found(gm, query) == ["Tale"]


@pytest.mark.parametrize("field", ["aliases", "tags", "epithet", "wants"])
def test_an_entrys_other_fields_are_found(gm, field):
    entry = write(gm, "Tale")
    edit(gm, entry, **{field: ["zebra"] if field in ("aliases", "tags") else "zebra"})
    assert found(gm, "zebra") == ["Tale"]


def test_what_a_reader_does_not_see_of_an_entry_is_not_found(gm, player):
    entry = write(gm, "Tale", f"{FILLER}%%A zebra did it.%%\n\n[The mill](https://example.org/zebra)")
    edit(gm, entry, folder="Zebra", properties="culprit: zebra")
    assert found(player, "mill") == ["Tale"]
    assert found(player, "zebra") == []


def test_search_follows_edits_removals_and_their_undoing(gm):
    entry = write(gm, "Tale", "zebra")
    edit(gm, entry, name="Saga", text="okapi")
    assert (found(gm, "zebra"), found(gm, "tale"), found(gm, "okapi saga")) == ([], [], ["Saga"])
    undo_latest(gm)
    assert (found(gm, "zebra"), found(gm, "okapi")) == (["Tale"], [])
    play(gm, moves.remove_entry, entry, confirm=True)
    assert not JournalWords.objects.exists()
    undo_latest(gm)
    assert found(gm, "zebra") == ["Tale"]


def test_titles_come_first_and_then_the_newest_in_pages(gm):
    JournalEntryFactory(campaign=gm.campaign, author=gm, name="Zebra")
    JournalEntryFactory(campaign=gm.campaign, author=gm, name="A zebra tale")
    tales = JournalEntryFactory.create_batch(PAGE_SIZE, campaign=gm.campaign, author=gm, text="zebra")
    assert found(gm, "zebra")[:3] == ["Zebra", "A zebra tale", tales[-1].name]
    assert found(gm, "zebra", page=2) == [tales[1].name, tales[0].name]


def test_an_imported_campaign_can_be_searched(gm, tmp_path):
    write(gm, "Tale", "zebra")
    call_command("export_campaign", gm.campaign.slug, tmp_path / "a.zip", stdout=StringIO())
    call_command("import_campaign", tmp_path / "a.zip", gm=gm.user.username, slug="copy", stdout=StringIO())
    assert found(Member.objects.get(campaign__slug="copy", user=gm.user), "zebra") == ["Tale"]


def test_an_upgrade_indexes_the_entries_that_were_there(gm):
    entry = write(gm, "Tale", FILLER)
    edit(gm, entry, aliases=["Saga"], tags=["okapi"], epithet="The Bold", wants="Tea")
    as_a_move_left_it = JournalWords.objects.get().words
    JournalWords.objects.all().delete()
    import_module("campaigns.migrations.0010_index_the_journal").index_every_entry(apps, None)
    assert JournalWords.objects.get().words == as_a_move_left_it
