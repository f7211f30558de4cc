"""After any move or undo, every open page equals a fresh load. `PW_TEST_GAMES=20` plays more games."""

import os
import re
from unittest.mock import patch

import pytest
from django.apps import apps
from django.db import connection

from campaigns.models import Entry, Revision, Tracked
from campaigns.web.regions import Region
from play.models import Recap
from side_games.realm.models import Realm
from tests.campaigns.open_pages import OpenPage, Streams
from tests.campaigns.tapping import Tapping
from tests.table import Browser

SEEDS = range(int(os.environ.get("PW_TEST_GAMES", 1)))
MOVES = 5
OPEN_AT_ONCE = 4
UNDONE_SHARE = 0.4


def pages_by_part(player):
    """The paths of the pages that have regions of their own, by the part of the site that they show."""
    campaign = player.campaign
    princess = campaign.princess_set.filter(holder=player).first()
    kingdom = princess.kingdom
    revision = Revision.objects.filter(campaign=campaign, audience="*", text__contains="[[").first()
    realm = Realm.objects.filter(campaign=campaign).first()
    parts = {
        "table": [["table"], ["display"], ["gm_screen"], ["princess", princess], ["affairs"], ["old_clocks"]],
        "sheets": [
            ["kingdom", kingdom],
            ["princess", princess],
            ["princesses"],
            ["factions"],
            ["faction", kingdom.relations.first().faction],
            ["set_up", kingdom],
            ["choose_court"],
            ["homebrew"],
            ["people"],
        ],
        "story": [
            ["chronicle"],
            ["latest_recap"],
            ["charts"],
            ["journal"],
            ["journal_entry", revision.entry],
            ["revisions", revision.entry],
            ["revision", revision],
            ["ties"],
            ["journal_entry", campaign.journalentry_set.get(name="The moth queen")],
        ],
        "realm": [["realm_page", realm], ["realm_map"], ["realm_paint"], ["realm_sheet_report", realm, 1]],
        "games": [["side_games"], ["tags"], ["facets"], ["tarot"], ["tarot_deck"], ["tarot_downtime"]],
    }
    browser = Browser(player)
    return {part: [browser.url(*page) for page in pages] for part, pages in parts.items()}


def seats(campaign):
    return [campaign.member_set.get(user__username=name) for name in ("gm", "player1", "player2")]


def open_some(streams, members, paths, rng):
    pages = []
    while len(pages) < OPEN_AT_ONCE:
        page = OpenPage(streams, rng.choice(members), rng.choice(paths))
        if page.status == 200:
            pages.append(page)
    return pages


def check_a_game(campaign, part, seed):
    gm, player, teammate = seats(campaign)
    paths = pages_by_part(player)[part]
    tapping = Tapping([gm, gm, player, teammate], f"{part} {seed}", starts=paths, never=["delete"])
    pages = open_some(Streams(), [gm, player], paths, tapping.rng)

    def check():
        for page in pages:
            stale = page.staleness()
            assert not stale, f"{page} is stale after {tapping.taps[-3:]}:\n{stale}"

    for tap in tapping.play(MOVES):
        check()
        if tapping.rng.random() < UNDONE_SHARE:
            tapping.send(gm, Browser(gm).url("undo", tap.entry), {})
            check()


@pytest.mark.usefixtures("_demo_database")
class TestTheDemo:
    """A class, so that its tests share one copy of the demo."""

    @pytest.mark.parametrize("seed", SEEDS)
    def test_the_tables_pages_follow_every_move_and_undo(self, demo_campaign, seed):
        check_a_game(demo_campaign, "table", seed)

    @pytest.mark.sweep
    @pytest.mark.parametrize("seed", SEEDS)
    @pytest.mark.parametrize("part", ["sheets", "story", "realm", "games"])
    def test_the_other_pages_do_too(self, demo_campaign, part, seed):
        check_a_game(demo_campaign, part, seed)

    def test_a_region_inside_a_form_is_drawn_too(self, demo_campaign):
        browser = Browser(seats(demo_campaign)[0])
        assert 'id="map-art"' in browser.get(browser.url("realm_paint"), headers={"PW-Topics": "realm"}).text

    def test_a_region_lists_the_topic_of_every_table_that_it_reads(self, demo_campaign):
        """Random play can miss the one move that would show a gap. This needs no luck."""
        gm, player, _ = seats(demo_campaign)
        paths = sorted({path for paths in pages_by_part(player).values() for path in paths})
        browser = Browser(gm)
        assert [gap for path in paths for gap in unlisted_reads(browser, path)] == []


def unlisted_reads(browser, path):
    """Each region is drawn alone, since regions that are drawn together share what they read."""
    topics = {model._meta.db_table: model.topic for model in apps.get_models() if issubclass(model, Tracked)}
    # A link to a recap leads to its game session, whether or not an account has been written.
    del topics[Recap._meta.db_table]
    regions = re.findall(r'id="([\w-]+)" class="region" data-topics="([^"]*)"', browser.get(path).text)
    assert regions, path
    for name, listed in regions:
        is_the_frame = name in ("masthead", "site-menu", "viewing-as")
        # The log's topic is named at every move that the viewer is told of.
        if is_the_frame or Entry.topic in listed.split():
            continue
        for table in sorted(tables_read(browser, path, name) & topics.keys()):
            if topics[table] not in listed.split():
                yield f"{path}: the region {name} reads {table}, but does not list {topics[table]}"


def tables_read(browser, path, name):
    tables = set()
    render = Region.render

    def note_tables(execute, sql, *more):
        tables.update(re.findall(r'(?:FROM|JOIN) "(\w+)"', sql))
        return execute(sql, *more)

    def is_the_one(region, _topics, context):
        return region.name.resolve(context) == name

    def watched(region, context):
        with connection.execute_wrapper(note_tables):
            return render(region, context)

    with patch.object(Region, "shows_any_of", is_the_one), patch.object(Region, "render", watched):
        assert browser.get(path, headers={"PW-Topics": "*"}).status_code == 200
    return tables
