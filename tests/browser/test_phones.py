"""What an iPhone does to a page, as far as Chromium can imitate it."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Campaign
from tests.browser.person import PHONE, SMALL_PHONE
from tests.browser.seating import begin_an_affair

HOME_BAR = 34
SMALL_FIELDS = """() => [...document.querySelectorAll("input, select, textarea")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.name)"""


def rename(slug, name):
    Campaign.objects.filter(slug=slug).update(name=name)


def bottom_of(control):
    box = control.bounding_box()
    return box["y"] + box["height"]


def test_buttons_keep_clear_of_the_home_bar_and_the_tabs(server, group, arrive):
    server.run(begin_an_affair, group.slug)
    gm = arrive(SMALL_PHONE, group.gm)
    devtools = gm.context.new_cdp_session(gm.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"bottom": HOME_BAR}})
    home_bar = SMALL_PHONE["viewport"]["height"] - HOME_BAR
    tabs = gm.page.locator(".tabs")
    assert bottom_of(tabs.get_by_role("radiogroup")) <= home_bar

    gm.tab("Log")
    gm.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    assert bottom_of(gm.page.locator(".panel-log")) <= tabs.bounding_box()["y"]

    gm.tap("Fortune roll")
    assert bottom_of(gm.dialog.locator("footer .primary")) <= home_bar


def test_no_field_is_so_small_that_an_iphone_zooms_in(player):
    player.tap("Flash 2")
    expect(player.dialog).to_be_visible()
    assert player.page.evaluate(SMALL_FIELDS) == []


@pytest.mark.parametrize("device", [PHONE, SMALL_PHONE], ids=["390", "360"])
def test_the_masthead_shows_a_campaigns_whole_name(server, group, arrive, device):
    server.run(rename, group.slug, "The Lanternfall Chronicles")
    player = arrive(device, group.wren)
    name = player.page.locator(".brand")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    # The letters' own boxes reach a little beyond their lines.
    assert name.evaluate("name => name.scrollHeight - name.clientHeight") < 8
    player.page.get_by_text("Menu", exact=True).click()
    expect(player.page.get_by_role("link", name="Practice roll")).to_be_in_viewport(ratio=1)


def test_shortcuts_work_without_check_visibility(gm):
    gm.page.evaluate("delete Element.prototype.checkVisibility")
    gm.page.keyboard.press("/")
    expect(gm.page.get_by_role("searchbox", name="Search")).to_be_focused()
