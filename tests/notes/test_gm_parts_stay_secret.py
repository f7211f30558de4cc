import re
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Entry, GmPart
from campaigns.notes.queries import gm_text
from play.deletion.purging import purge_rows
from play.models import DeletedPrincess
from princesses.models import Princess
from tests.journal.writing import write
from tests.notes.test_gm_parts import TEXT, keep
from tests.table import Browser, told, undo


@pytest.mark.parametrize("name", ["princess", "print_princess", "export_princess"])
def test_a_part_changes_nothing_that_her_player_can_open(gm, player, princess, name):
    browser = Browser(player)

    def opened():
        content = browser.open(name, princess).getvalue()
        return re.sub(rb'name="(key|csrfmiddlewaretoken)" value="\w+"', b"", content)

    before = opened()
    saved = keep(gm, princess)
    assert opened() == before
    assert not any(player.sees(audience) for audience in saved.news["topics"].values())
    assert told(player) == ""


def test_a_gm_who_prints_her_sheet_or_views_as_her_player_sees_no_part(gm, player, princess):
    keep(gm, princess)
    browser = Browser(gm)
    assert "moths" not in browser.open("print_princess", princess).text
    browser.send("view_as", member=player.ref)
    page = browser.open("princess", princess).text
    assert "moths" not in page
    assert "GM-only" not in page


def test_a_part_does_not_stop_a_player_undoing_the_entry_that_it_is_about(gm, player):
    entry = write(player, "Odile")
    written = Entry.objects.latest("pk")
    keep(gm, entry)
    undone = undo(player, written)
    assert "GM-only part" not in Browser(gm).open("search", q="moths").text
    undo(player, undone)
    assert gm_text(gm, entry) == TEXT


def test_a_player_deletes_and_takes_back_her_princess_as_if_there_were_no_part(gm, player, princess):
    keep(gm, princess)
    browser = Browser(player)
    browser.agree("delete_princess", princess)
    assert Entry.objects.latest("pk").may_be_undone_by(player)
    assert "GM-only part" not in Browser(gm).open("search", q="moths").text
    browser.agree("take_back_princess", princess)
    assert Entry.objects.latest("pk").may_be_undone_by(player)
    assert gm_text(gm, Princess.objects.get()) == TEXT


def test_a_purge_takes_her_part_and_no_other(gm, player, princess):
    keep(gm, princess)
    keep(gm, write(gm, "Odile"), "Hers stays.")
    Browser(player).agree("delete_princess", princess)
    DeletedPrincess.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    purge_rows()
    assert [part.text for part in GmPart.objects.all()] == ["Hers stays."]
