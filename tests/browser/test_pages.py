import json
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.person import PHONE, SMALL_PHONE
from tests.browser.seating import add_clock


def test_a_long_clock_name_wraps_on_a_small_phone(server, group, arrive):
    server.run(add_clock, group.slug, name="W" * 80, segments=12, filled=7)
    gm = arrive(SMALL_PHONE, group.gm)
    gm.tab("Play")
    gm.clock("WWW").scroll_into_view_if_needed()
    expect(gm.clock("WWW").get_by_text("7/12")).to_be_in_viewport(ratio=1)
    expect(gm.clock("WWW").get_by_role("link")).to_be_in_viewport(ratio=1)
    assert not gm.scrolls_sideways()


def test_every_main_page_fits_a_small_phone_and_repeats_no_id(group, arrive):
    gm = arrive(SMALL_PHONE, group.gm)
    links = gm.page.locator(".masthead nav a").evaluate_all("all => all.map(link => link.pathname)")
    assert len(links) >= 6
    for path in [*links, group.wren.sheet]:
        gm.visit(path)
        assert not gm.scrolls_sideways(), path
        assert gm.repeated_ids() == set(), path


def test_back_gives_a_whole_and_current_page(player):
    player.tap("Stress 3")
    expect(player.princess("Wren")).to_contain_text("Stress 3/10")
    player.tap("Story")
    expect(player.page.get_by_role("heading", name="Story")).to_be_visible()
    player.page.go_back()
    expect(player.page.get_by_role("navigation", name="Campaign")).to_be_visible()
    expect(player.princess("Wren")).to_contain_text("Stress 3/10")


def test_a_breach_of_the_content_security_policy_is_noticed(player):
    with player.context.expect_console_message():
        player.page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert "Content Security Policy" in player.complaints()[0]
    player.tolerate("Content Security Policy")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_tumble_unless_reduced_motion_is_set(player, motion, moves):
    player.page.emulate_media(reduced_motion=motion)
    player.page.evaluate(
        """document.addEventListener("pw:fresh", () => {
            window.moved ||= document.getAnimations().length > 0
        })"""
    )
    with player.form("Flash 2", "Roll"):
        pass
    expect(player.page.locator(".latest .outcome")).to_be_visible()
    assert player.page.evaluate("window.moved") is moves


def test_chromium_reads_the_manifest_and_finds_its_icons(player):
    read = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert read["errors"] == []
    manifest = json.loads(read["data"])
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(player.page.request.get(urljoin(read["url"], icon["src"])).body()))
        assert "{}x{}".format(*picture.size) == icon["sizes"]


def test_the_sheet_and_the_table_fit_320_pixels(group, arrive):
    player = arrive(PHONE | {"viewport": {"width": 320, "height": 568}}, group.wren)
    for path in (group.wren.table, group.wren.sheet):
        player.visit(path)
        assert not player.scrolls_sideways(), path
        assert player.page.get_by_role("button", name="Stress 1", exact=True).bounding_box()["width"] >= 44
