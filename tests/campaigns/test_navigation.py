import re

import pytest

from tests.table import Browser


def tabs_on(page):
    """Each tab's label, with whether it is marked as the current one."""
    nav = re.search(r'<nav aria-label="Campaign">(.*?)</nav>', page.text, re.DOTALL)[1]
    tabs = re.findall(r'aria-current="(\w+)"[^>]*>(\w+)</a>', nav)
    return {label: current == "page" for current, label in tabs}


@pytest.mark.parametrize(
    ("page", "tab"),
    [
        ("table", "Table"),
        ("story", "Story"),
        ("chronicle", "Story"),
        ("new_journal_entry", "World"),
        ("homebrew", "Rules"),
        ("side_games", "Games"),
    ],
)
def test_a_page_marks_the_one_tab_that_it_belongs_under(gm, page, tab):
    gm.campaign.side_games = ["tarot"]
    gm.campaign.save()
    tabs = tabs_on(Browser(gm).open(page))
    assert [label for label, is_current in tabs.items() if is_current] == [tab]


def test_while_no_side_game_is_on_only_a_gm_is_led_to_them(gm, player):
    gms_page = Browser(gm).open("chronicle")
    assert "Games" not in tabs_on(gms_page)
    assert "Side games" in gms_page.text
    assert "Side games" not in Browser(player).open("chronicle").text
