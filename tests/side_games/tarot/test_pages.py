"""Each row of skill buttons says whose it is, and what a tap on it does."""

import pytest
from bs4 import BeautifulSoup

from side_games.tarot.models import Challenge
from tests.side_games.pages import do
from tests.table import Browser

WRENS = "Wren's skill against Marquis: tap one to draw"
MARQUISS = "Marquis's skill against Wren: tap one to draw"
SOLO = "A solo challenge for Wren: pick a difficulty, then tap a skill"


def rows_in_sight(member):
    """The caption of each row that is not folded away."""
    page = BeautifulSoup(Browser(member).open("tarot").text, "html.parser")
    rows = [row for row in page.select(".tarot-suits") if not row.find_parent("details")]
    return [row.find_parent("fieldset").legend.get_text(strip=True) for row in rows]


@pytest.fixture
def duel(player, wren, marquis):
    do(player, "tarot_contest", wren, rival=marquis.ref)
    return Challenge.objects.get()


def test_a_gm_sees_whose_each_row_of_a_contest_is(gm, duel):
    assert rows_in_sight(gm) == [WRENS, MARQUISS]


def test_a_contest_folds_away_the_solo_buttons_of_those_in_it(player, teammate, wren, duel):
    assert rows_in_sight(player) == [WRENS]
    assert rows_in_sight(teammate) == [MARQUISS]
    browser = Browser(player)
    assert browser.url("tarot_solo", wren) in browser.open("tarot").text
    do(player, "tarot_call_off", duel)
    assert rows_in_sight(player) == [SOLO]
