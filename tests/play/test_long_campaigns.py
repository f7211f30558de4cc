"""Seeded campaigns of random, legal play. `PW_TEST_SESSIONS=50` plays longer ones."""

import os

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Entry
from kingdoms.queries.kingdoms import kingdom_modifiers, subject_room
from kingdoms.rules.growth import improvement_room
from kingdoms.rules.stats import treasure_cap
from princesses.queries import must_retire, sheet_of
from pw_site.demo.story import play_campaign
from pw_site.demo.table import ACCOUNTS, DemoTable
from tests.factories import UserFactory
from tests.table import Browser

SESSIONS = int(os.environ.get("PW_TEST_SESSIONS", 7))


def check_limits(table):
    kingdom = table.kingdom
    modifiers = kingdom_modifiers(kingdom)
    assert 0 <= kingdom.treasure <= treasure_cap(modifiers).total
    assert (kingdom.standing <= 12, kingdom.chaos < 10, kingdom.xp < 10) == (True, True, True)
    assert improvement_room(kingdom.land, modifiers).free >= 0
    assert subject_room(kingdom).free >= 0
    for relation in kingdom.relations.all():
        assert -3 <= relation.level <= (0 if relation.is_with_monsters else 3)
    for princess in table.princesses:
        sheet = sheet_of(princess)
        assert princess.stress < sheet.stress_limit.total
        assert princess.spark <= 5
        assert max(sheet.dots.values()) <= 3
        assert not must_retire(princess)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [2, 3])
def test_play_keeps_every_limit_and_always_has_a_way_on(rules, seed):
    table = DemoTable({name: UserFactory(username=name) for name in ACCOUNTS}, seed)
    browser, steps = Browser(table.gm), set()

    def look():
        check_limits(table)
        html = browser.get(browser.url("table"), headers={"PW-Topics": "tallies"}).text
        shown = BeautifulSoup(html, "html.parser")
        assert shown.select('.now .primary, .step-affair [href$="/end/"]'), shown.text
        steps.add(shown.select_one("[aria-current]")["value"])

    play_campaign(table, SESSIONS, look)
    assert steps >= {"stage", "affair", "rewards", "free-time", "winding-down", "advancement"}
    assert not [line for entry in Entry.objects.all() for line in entry.lines if "overruled" in line["text"]]
