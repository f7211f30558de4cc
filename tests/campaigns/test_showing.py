"""Show everyone."""

import pytest
from bs4 import BeautifulSoup

from campaigns.gallery import moves as gallery
from campaigns.journal import moves
from campaigns.models import Entry, JournalEntry, Picture
from princesses.moves.portraits import upload_portrait
from tests import pictures
from tests.table import Browser, fresh, play


@pytest.fixture
def well(gm, kingdom):
    play(gm, moves.write_entry, "The well", "place", "It hums at night.", secret=True)
    entry = JournalEntry.objects.get()
    play(gm, gallery.add_picture, entry, pictures.picture(), "The bucket")
    return entry


def screens(player):
    return [Browser(player).open(name).text for name in ("on_show", "display")]


def test_showing_a_secret_entry_reveals_it_and_undo_hides_it_again(gm, player, well):
    Browser(gm).send("show_journal_entry", well)
    assert all("It hums at night." in page for page in screens(player))
    assert Browser(player).open("journal_entry", well).status_code == 200
    Browser(gm).send("undo", Entry.objects.last())
    assert not any("hums" in page for page in screens(player))
    assert fresh(well).is_secret


def test_showing_a_secret_picture_asks_before_it_reveals_the_text(gm, player, well):
    picture = Picture.objects.get()
    assert "reveals all of The well" in Browser(gm).send("show_journal_picture", picture).text
    Browser(gm).agree("show_journal_picture", picture)
    assert all(Browser(player).url("journal_picture", picture) in page for page in screens(player))


def test_a_portrait_is_shown_and_taken_down(gm, player, princess):
    assert "has no portrait" in Browser(gm).send("show_portrait", princess).text
    play(gm, upload_portrait, princess, pictures.picture())
    Browser(gm).send("show_portrait", princess)
    assert all('alt="Picture of Wren"' in page for page in screens(player))
    Browser(gm).send("take_down")
    assert not any("Picture of Wren" in page for page in screens(player))


@pytest.mark.parametrize("name", ["hide_journal_entry", "remove_journal_entry"])
def test_what_is_hidden_or_removed_leaves_every_screen(gm, player, well, name):
    Browser(gm).send("show_journal_entry", well)
    Browser(gm).agree(name, well)
    assert not any("hums" in page for page in [*screens(player), Browser(gm).open("display").text])


def test_a_reveal_in_the_log_is_a_link(gm, player, well):
    Browser(gm).send("reveal_journal_entry", well)
    browser = Browser(player)
    link = BeautifulSoup(browser.open("table").text, "html.parser").select_one(".log .lines a")
    assert link.text == "Revealed in the journal: The well"
    assert browser.get(link["href"]).url == well.get_absolute_url()
    Browser(gm).send("hide_journal_entry", well)
    assert "removed or hidden" in browser.get(link["href"]).text


def test_revealing_it_again_does_not_put_it_back_on_show(gm, player, well):
    for name in ("show_journal_entry", "hide_journal_entry", "reveal_journal_entry"):
        Browser(gm).send(name, well)
    assert not any("hums" in page for page in screens(player))


def test_a_gm_chooses_what_to_show_without_leaving_the_table(gm, player, princess, well):
    play(gm, upload_portrait, princess, pictures.picture())
    assert Browser(gm).url("choose_to_show") in Browser(gm).open("table").text
    assert "The well (secret)" in Browser(gm).open("choose_to_show").text
    for row, shown in ((well, "hums"), (princess, "Picture of Wren")):
        Browser(gm).send("choose_to_show", row=row.ref)
        assert all(shown in page for page in screens(player))
