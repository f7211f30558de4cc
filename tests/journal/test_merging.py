"""Two people save one entry."""

import pytest

from campaigns import limits
from campaigns.journal import moves
from campaigns.models import JournalEntry
from tests.play.rolls.pages import Dialog
from tests.table import Browser, play

TEXT = "The well is deep and dry.\n\nOdile keeps the key."


def both_save(gm, player, theirs, mine, text=TEXT):
    """Returns her dialog, with the answer to its first try."""
    play(gm, moves.write_entry, "The well", "place", text)
    first, second = (Dialog(each, "edit_journal_entry", JournalEntry.objects.get()) for each in (gm, player))
    first.submit(text=theirs)
    second.data["text"] = mine
    return second, second.send()


@pytest.mark.parametrize(
    ("theirs", "mine", "merged"),
    [
        (
            TEXT.replace("deep", "old"),
            TEXT.replace("key", "bees"),
            "The well is old and dry.\n\nOdile keeps the bees.",
        ),
        (
            TEXT.replace("deep", "old"),
            TEXT.replace("dry", "wet"),
            "The well is old and wet.\n\nOdile keeps the key.",
        ),
        (f"{TEXT}\nIt hums.", f"{TEXT}\nIt glows.", f"{TEXT}\nIt hums.\nIt glows."),
        (f"{TEXT}\n\nIt hums.", f"{TEXT} Ask her.", f"{TEXT} Ask her.\n\nIt hums."),
        (f"{TEXT} Ask her.", f"{TEXT}\n\nIt hums.", f"{TEXT} Ask her.\n\nIt hums."),
        ("Odile keeps the key.", f"{TEXT} Ask her.", "Odile keeps the key. Ask her."),
        (TEXT.replace("dry", "wet"), TEXT.replace("dry", "wet"), TEXT.replace("dry", "wet")),
        (TEXT.replace("dry", "wet"), TEXT, TEXT.replace("dry", "wet")),
    ],
)
def test_separate_changes_merge(gm, player, theirs, mine, merged):
    _, response = both_save(gm, player, theirs, mine)
    assert (response.status_code, JournalEntry.objects.get().text) == (204, merged)


def test_a_clash_is_shown_and_then_marked(gm, player):
    mine = TEXT.replace("dry", "full").replace("key", "bees")
    dialog, response = both_save(gm, player, TEXT.replace("dry", "wet"), mine)
    assert response.status_code == 409
    assert "Theirs: wet\nYours: full" in response.text
    dialog.submit(confirm=True)
    entry = JournalEntry.objects.get()
    assert (
        entry.text == f"The well is deep and ⟦{gm.name}: wet⟧⟦{player.name}: full⟧.\n\nOdile keeps the bees."
    )
    assert "Two people changed the same words" in Browser(player).open("journal_entry", entry).text


def test_a_merge_that_is_too_long_is_refused_at_the_field(gm, player):
    half = "x" * (limits.ENTRY // 2)
    _, response = both_save(gm, player, f"{half}\n{TEXT}", f"{TEXT}\n{half}")
    assert (response.status_code, 'data-for="text"' in response.text) == (422, True)
