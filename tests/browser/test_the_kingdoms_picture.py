"""A player makes the kingdom's picture her own, and replays it."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Member, Role
from kingdoms.moves.assets import add_asset
from kingdoms.moves.stats import change_stat
from play.game_sessions.moves.advancement import end_game_session
from tests.browser.person import LAPTOP, SMALL_PHONE
from tests.browser.test_every_page import AXE, SERIOUS
from tests.table import play


def grow(slug):
    """A Vault in game session 1, and a Tea Room and some Chaos in 2."""
    gm = Member.objects.get(campaign__slug=slug, role=Role.GM)
    kingdom = gm.campaign.kingdom_set.get()
    play(gm, add_asset, kingdom, "improvement/vault", is_free=True)
    play(gm, end_game_session, 1, confirm=True)
    play(gm, add_asset, kingdom, "improvement/tea-room", is_free=True)
    play(gm, change_stat, kingdom, "chaos", 3)
    return kingdom.get_absolute_url()


@pytest.fixture
def sheet(server, group):
    return server.run(grow, group.slug)


def building(person, name):
    return person.page.locator("#picture").get_by_role("link", name=name)


def test_the_table_sees_a_building_named_and_moved_with_one_tap(arrive, group, sheet):
    gm, player = arrive(LAPTOP, group.gm, sheet), arrive(SMALL_PHONE, group.wren, sheet)
    before = building(gm, "Vault").locator("use").last.get_attribute("transform")
    player.tap("Name or move Vault")
    player.fill({"Its name": "The Piggy Bank"})
    assert not player.repeated_ids()
    player.dialog.locator('label[for="plot-5"]').tap()
    expect(building(gm, "The Piggy Bank").locator("use").last).not_to_have_attribute("transform", before)


def test_the_slider_keeps_its_place_through_a_live_update(arrive, group, sheet):
    gm, player = arrive(LAPTOP, group.gm, sheet), arrive(SMALL_PHONE, group.wren, sheet)
    player.page.get_by_role("slider").press("ArrowLeft")
    expect(building(player, "Tea Room")).to_have_count(0)
    gm.page.locator("#stat-wild").get_by_role("button").last.click()
    expect(player.page.locator("#stat-wild .figure")).to_have_text("2")
    expect(player.page.get_by_text("After game session 1")).to_be_visible()
    expect(player.page.get_by_role("slider")).to_have_value("1")
    player.tap("Replay")
    expect(building(player, "Tea Room")).to_be_visible()


def test_it_all_works_without_scripts(arrive, group, sheet):
    page = arrive(LAPTOP | {"java_script_enabled": False}).page
    page.context.add_cookies(arrive(LAPTOP, group.wren).context.cookies())
    page.goto(sheet)
    page.get_by_role("slider").press("Home")
    page.get_by_role("button", name="Show").press("Enter")
    expect(page.get_by_text("After game session 1")).to_be_visible()
    page.get_by_role("link", name="Name or move Vault").press("Enter")
    page.get_by_role("button", name="Plot 5").press("Enter")
    page.wait_for_load_state()
    page.goto(sheet)
    page.get_by_role("link", name="Name or move Vault").press("Enter")
    expect(page.get_by_role("button", name="Plot 5")).to_have_attribute("aria-current", "true")


def test_the_crests_choices_follow_each_other(arrive, group, sheet):
    player = arrive(SMALL_PHONE, group.wren, sheet)
    player.page.get_by_role("link", name="Change the crest").click()
    player.dialog.get_by_label("Teal").check()
    expect(player.dialog.locator('[data-field="charge"] .crest g').first).to_have_attribute("fill", "#177d84")


def test_it_has_a_night_and_can_keep_still(arrive, group, sheet):
    player = arrive(SMALL_PHONE)
    player.context.add_init_script(AXE)
    player.context.add_cookies(arrive(LAPTOP, group.wren).context.cookies())
    player.visit(sheet)
    sky = player.page.locator("#picture stop").first
    by_day = sky.evaluate("stop => getComputedStyle(stop).stopColor")
    wisp = player.page.locator(".stirs").last
    expect(wisp).to_have_css("animation-name", "stir")
    player.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    expect(sky).not_to_have_css("stop-color", by_day)
    expect(wisp).to_have_css("animation-name", "none")
    for name in ("Name or move Vault", "Choose the terrain"):
        assert not player.page.evaluate(SERIOUS, {})
        player.tap(name)
        expect(player.dialog).to_be_visible()
        assert not player.page.evaluate(SERIOUS, {})
        player.tap("Close")
    assert not player.scrolls_sideways()
