from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE
from tests.play.week.factories import evening_in


def test_a_group_in_two_time_zones_finds_a_date(group, arrive):
    gm = arrive({**LAPTOP, "timezone_id": "Asia/Tokyo"}, group.gm)
    player = arrive({**PHONE, "timezone_id": "Asia/Dubai", "locale": "en-GB"}, group.wren)
    gm.page.locator(".bell").click()
    with gm.form("Offer times", "Offer them") as dialog:
        expect(dialog.get_by_label("In the time zone")).to_have_value("Asia/Tokyo")
        dialog.get_by_label("A time").fill(f"{evening_in(7):%Y-%m-%d}T21:00")
    badge = player.page.locator(".bell b")
    expect(badge).to_have_text("1")
    player.page.locator(".bell").tap()
    expect(player.page.locator(".game-date")).to_contain_text("16:00")
    expect(badge).to_have_text("1")
    player.tap("Yes")
    expect(badge).to_be_empty()
    expect(gm.page.locator(".game-date")).to_contain_text("Yes (1)")
    gm.tap("Pick this time")
    expect(player.page.get_by_role("link", name="Calendar file")).to_be_visible()
    assert not player.scrolls_sideways()
