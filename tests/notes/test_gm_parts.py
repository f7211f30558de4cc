import re

import pytest

from campaigns import limits
from campaigns.engine.edits import Edits, version_of
from campaigns.models import Entry, GmPart
from campaigns.notes import moves
from campaigns.notes.queries import gm_text, gm_texts
from campaigns.search_items import key_of
from tests.factories import PrincessFactory
from tests.journal.writing import links, write
from tests.table import Browser, fresh, play, told, undo

TEXT = "She is the heir.\n\nShe fears moths.\n\nShe owes [[Lanternfall]]."


def keep(gm, row, text=TEXT):
    return play(gm, moves.save_gm_part, row, Edits({"text": text}))


def marks(gm, princess):
    """Those of the Reveal buttons on her sheet."""
    return re.findall(r'action="[^"]*/reveal/(\w+)/"', Browser(gm).open("princess", princess).text)


def reveal(gm, princess, mark):
    return Browser(gm).agree("reveal_paragraph", "princess", princess, mark)


def test_a_gm_writes_a_part_and_reads_it_with_its_links(gm, princess, kingdom):
    browser = Browser(gm)
    assert "Add a GM-only part" in browser.open("princess", princess).text
    assert browser.send("edit_gm_part", "princess", princess, text=f"**{TEXT}").status_code == 204
    assert f'She owes <a href="{kingdom.get_absolute_url()}"' in browser.open("princess", princess).text
    assert gm_texts(gm) == {key_of(princess): f"**{TEXT}"}


def test_saving_over_another_gms_text_shows_both(gm, princess):
    keep(gm, princess, "Hers")
    response = Browser(gm).send(
        "edit_gm_part", "princess", princess, text="Mine", versions=f"text:{version_of('')}"
    )
    assert response.status_code == 409
    assert "Theirs: Hers" in response.text


def test_revealing_moves_one_paragraph_and_an_undo_takes_it_back(gm, player, kingdom):
    princess = PrincessFactory(kingdom=kingdom, holder=player, notes="Brave.")
    keep(gm, princess)
    reveal(gm, princess, marks(gm, princess)[1])
    assert fresh(princess).notes == "Brave.\n\nShe fears moths."
    assert gm_text(gm, princess) == "She is the heir.\n\nShe owes [[Lanternfall]]."
    assert told(player) == "More is revealed about Wren"
    undo(gm, Entry.objects.latest("pk"))
    assert (fresh(princess).notes, gm_text(gm, princess)) == ("Brave.", TEXT)
    assert "moths" not in told(player)


@pytest.mark.parametrize("text", [TEXT, "Again.\n\nAgain.\n\nAgain."])
def test_a_second_tap_reveals_nothing_more(gm, princess, text):
    keep(gm, princess, text)
    mark = marks(gm, princess)[0]
    assert [reveal(gm, princess, mark).status_code for _ in range(2)] == [204, 422]
    assert fresh(princess).notes == text.partition("\n")[0]


def test_a_button_keeps_to_its_paragraph_while_the_part_is_edited(gm, princess):
    keep(gm, princess)
    heir, moths, _ = marks(gm, princess)
    keep(gm, princess, "New.\n\nShe is not the heir.\n\nShe fears moths.")
    assert "That paragraph has changed" in reveal(gm, princess, heir).text
    reveal(gm, princess, moths)
    assert fresh(princess).notes == "She fears moths."


def test_a_block_of_code_is_one_paragraph(gm, princess):
    keep(gm, princess, "```\nleft\n\nright\n```\n \n\nA list:\n- one\n- two")
    assert len(marks(gm, princess)) == 2


def test_a_paragraph_that_does_not_fit_stays_where_it_is(gm, kingdom):
    princess = PrincessFactory(kingdom=kingdom, notes="x" * limits.NOTES)
    keep(gm, princess)
    assert "over 20,000 characters" in reveal(gm, princess, marks(gm, princess)[0]).text
    assert gm_text(gm, princess) == TEXT


def test_a_paragraph_revealed_into_an_entry_is_a_revision_with_pinned_links(gm, player, princess, kingdom):
    entry = write(player, "Odile", "A baker.")
    keep(gm, entry)
    keep(gm, princess)
    Browser(gm).agree("reveal_paragraph", "journalentry", entry, marks(gm, princess)[2])
    assert entry.revisions.latest("pk").text == "A baker.\n\nShe owes [[Lanternfall]]."
    assert fresh(entry).links == {"lanternfall": key_of(kingdom)}
    assert links(player, entry) == [kingdom.get_absolute_url()]


def test_a_secret_entry_tells_players_nothing_and_is_revealed_without_its_part(gm, player, princess):
    entry = write(gm, "Odile", secret=True)
    keep(gm, entry)
    keep(gm, princess)
    Browser(gm).agree("reveal_paragraph", "journalentry", entry, marks(gm, princess)[1])
    assert told(player) == ""
    Browser(gm).agree("reveal_journal_entry", entry)
    page = Browser(player).open("journal_entry", entry).text
    assert "moths" in page
    assert "heir" not in page.replace("their", "")


def test_only_a_gm_finds_a_part(gm, player, princess):
    keep(gm, princess, "A changeling.")
    found = Browser(gm).open("search", q="changeling").text
    assert "Wren: GM-only part" in found
    assert f'href="{princess.get_absolute_url()}"' in found
    assert "Wren" not in Browser(player).open("search", q="changeling").text


def test_joining_puts_one_part_after_the_other(gm):
    first, second = write(gm, "Odile"), write(gm, "The baker")
    keep(gm, first, "One.")
    keep(gm, second, "Two.")

    def join(move):
        moves.join_gm_parts(move, second, first)
        move.say("Joined")

    joined = play(gm, join)
    assert gm_texts(gm) == {key_of(first): "One.\n\nTwo."}
    undo(gm, joined)
    assert gm_texts(gm) == {key_of(first): "One.", key_of(second): "Two."}


def test_a_gm_removes_a_part_but_a_player_does_not_touch_it(gm, player):
    entry = write(player, "Odile")
    keep(gm, entry)

    def remove(move):
        moves.remove_gm_part(move, entry)
        move.say("Removed")

    assert play(player, remove).may_be_undone_by(player)
    play(gm, remove)
    assert not GmPart.objects.exists()
