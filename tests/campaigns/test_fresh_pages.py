"""Whatever is remembered, a page must never be stale, or someone else's."""

import re

import pytest
from django.db import connection
from django.template import Template, TemplateSyntaxError
from django.test.utils import CaptureQueriesContext

from campaigns.moves import clocks
from catalogue.models import RuleEntry, catalogue_changed
from kingdoms.queries.kingdoms import kingdom_modifiers
from tests.factories import ClockFactory, PrincessFactory, give
from tests.table import Browser, fresh, play


def values(html, name):
    return set(re.findall(rf'name="{name}" value="(\w+)"', html))


def test_a_stale_region_is_drawn_without_the_rest_of_its_page(gm, kingdom):
    browser = Browser(gm)
    play(gm, clocks.start_clock, "Dawn comes", 4)
    with CaptureQueriesContext(connection) as queries:
        html = browser.get(browser.url("table"), headers={"PW-Topics": "log"}).text
    assert re.findall(r'<div id="([\w-]+)" class="region"', html) == [
        "previously",
        "week",
        "latest-roll",
        "waiting",
        "suggested",
        "log",
    ]
    assert not [query for query in queries if 'FROM "campaigns_clock"' in query["sql"]]


@pytest.mark.parametrize("tag", ["if viewer.is_gm", "for each in rows", "with name=1"])
def test_a_region_cannot_lean_on_a_tag_around_it(tag):
    source = f'{{% {tag} %}}{{% region "a" "log" %}}{{% endregion %}}{{% end{tag.split()[0]} %}}'
    with pytest.raises(TemplateSyntaxError, match="drawn alone"):
        Template(source)


def test_a_gms_page_never_reaches_a_player(gm, player, kingdom):
    play(gm, clocks.start_clock, "Secret: ambush", 4, "hostile", "secret")
    for name in ("table", "chronicle"):
        assert "ambush" in Browser(gm).open(name).text
        assert "ambush" not in Browser(player).open(name).text


def test_each_showing_has_its_own_keys_and_its_own_devices_token(gm, kingdom):
    clock = ClockFactory(campaign=gm.campaign)
    laptop = Browser(gm)
    phone = Browser(gm)
    phone.handler.enforce_csrf_checks = True
    first = laptop.open("table").text
    second = phone.open("table").text
    assert values(first, "key")
    assert values(first, "key").isdisjoint(values(second, "key"))
    for token in values(second, "csrfmiddlewaretoken"):
        assert phone.send("tick_clock", clock, delta=1, csrfmiddlewaretoken=token).status_code == 204
    assert fresh(clock).filled


def test_an_admins_edit_shows_at_once(gm, realm):
    kingdom = realm("boon/good-publicity")
    browser = Browser(gm)
    assert "Good Publicity" in browser.open("kingdom", kingdom).text
    entry = RuleEntry.objects.get(slug="good-publicity")
    entry.name = "Glowing Reviews"
    entry.save()
    catalogue_changed()
    assert "Glowing Reviews" in browser.open("kingdom", kingdom).text


def test_a_move_rereads_what_changed_after_its_request_began(gm, kingdom):
    gm.campaign.reads = {}
    seen = []
    assert len(kingdom_modifiers(kingdom).held) == 1
    give(fresh(kingdom), "improvement/vault")
    play(gm, lambda move, locked: seen.extend(kingdom_modifiers(locked).held), kingdom)
    assert "improvement/vault" in [held.rule.key for held in seen]


def test_a_roll_uses_what_an_earlier_move_added_and_not_what_was_undone(gm, player, kingdom):
    her = PrincessFactory(kingdom=kingdom, holder=player, flash=2)
    browser = Browser(player)

    def pool():
        sent = {"action": "flash", "position": "risky", "effect": 2}
        if her.harms.exists():
            sent["harm"] = 1
        assert browser.send("roll", her, "action", **sent).status_code == 204
        return her.rolls.last().pool

    assert pool() == 2
    assert browser.send("take_harm", her, level=1, text="Singed").status_code == 204
    harmed = gm.campaign.entry_set.last()
    assert pool() == 1
    assert Browser(gm).send("undo", harmed).status_code == 204
    assert "Singed" not in browser.open("roll", her, "action").text
