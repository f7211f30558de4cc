"""Pages that a process keeps between moves."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.moves.clocks import start_clock
from campaigns.web import kept
from tests.table import Browser, play


def test_a_page_is_drawn_again_only_after_a_move(gm, kingdom):
    browser = Browser(gm)

    def queries():
        with CaptureQueriesContext(connection) as made:
            browser.open("table")
        return len(made)

    assert queries() > queries()
    play(gm, start_clock, "The tide turns", 4)
    assert "The tide turns" in browser.open("table").text


def test_play_leaves_no_stale_pages_in_memory(gm, kingdom):
    browser = Browser(gm)
    kept._kept.clear()
    browser.open("factions")
    held = len(kept._kept)
    play(gm, start_clock, "The tide turns", 4)
    browser.open("factions")
    assert len(kept._kept) == held > 0
