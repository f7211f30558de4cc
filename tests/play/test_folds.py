"""The table's folded parts are drawn only once they are open."""

import re

import pytest

from campaigns.rules.audience import GMS
from tests.factories import AffairFactory, ClockFactory, PrincessFactory
from tests.table import Browser

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(kingdom):
    wren = PrincessFactory(kingdom=kingdom, name="Wren", specialty="Bees")
    PrincessFactory(kingdom=kingdom, name="Isolde", specialty="Kites")
    return wren


def test_a_folded_princess_shows_her_name_and_a_link_that_unfolds_her_without_a_script(gm, party):
    browser = Browser(gm, unfolded="")
    folded = browser.open("table").text
    assert "Wren" in folded
    assert "Bees" not in folded
    assert f'href="?unfolded=princess-{party.ref}#princess-{party.ref}"' in folded

    unfolded = browser.open("table", unfolded=f"princess-{party.ref}").text
    assert f'id="princess-{party.ref}" data-lazy open>' in unfolded
    assert "Bees" in unfolded
    assert "Kites" not in unfolded


@pytest.mark.parametrize("topic", ["folds", "princesses"])
def test_a_page_gets_what_it_has_unfolded_when_it_opens_it_and_whenever_it_changes(gm, party, topic):
    browser = Browser(gm, unfolded="")
    headers = {"PW-Topics": topic, "PW-Unfolded": f"more-clocks,princess-{party.ref}"}
    regions = browser.get(browser.url("table"), headers=headers).text
    assert "Bees" in regions
    assert "Kites" not in regions


def test_unfolding_the_long_running_clocks_shows_a_player_no_secret_one(campaign, player, party):
    AffairFactory(kingdom=party.kingdom, step="affair", number=1, game_session=1)
    ClockFactory(campaign=campaign, name="The long winter")
    ClockFactory(campaign=campaign, name="The traitor", audience=GMS)
    browser = Browser(player, unfolded="")
    assert "The long winter" not in browser.open("table").text
    unfolded = browser.open("table", unfolded="more-clocks").text
    assert "The long winter" in unfolded
    assert "The traitor" not in unfolded


def test_a_search_leads_to_a_long_running_clock_during_an_affair(campaign, gm, party):
    AffairFactory(kingdom=party.kingdom, step="affair", number=1, game_session=1)
    clock = ClockFactory(campaign=campaign, name="The long winter")
    browser = Browser(gm, unfolded="")
    link = re.search(rf'href="([^"]*)#clock-{clock.ref}"', browser.open("search", q="winter").text)
    assert f'id="clock-{clock.ref}"' in browser.get(link[1]).text
