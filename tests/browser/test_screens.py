import pytest
from playwright.sync_api import expect

from kingdoms.models import Kingdom
from tests import factories
from tests.browser.person import LAPTOP, SMALL_PHONE
from tests.browser.seating import add_clock

OVERFLOWING = """() =>
    [document.documentElement, ...document.querySelectorAll("main, .card, .party, .clocks")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className)"""


def crowd(slug):
    """Six princesses and more clocks than fit, with the longest names allowed."""
    kingdom = Kingdom.objects.get(campaign__slug=slug)
    for _ in range(4):
        factories.HarmFactory(princess=factories.PrincessFactory(kingdom=kingdom, name="W" * 80))
    for _ in range(10):
        add_clock(slug, name="W" * 80, segments=12, filled=11)


@pytest.mark.parametrize("size", [pytest.param((1920, 1080), marks=pytest.mark.sweep), (1280, 720)])
def test_the_display_fits_a_tv_and_follows_play(server, group, arrive, player, size):
    server.run(crowd, group.slug)
    width, height = size
    tv = arrive({"viewport": {"width": width, "height": height}}, group.gm, at=f"{group.gm.table}display/")
    player.tap("Stress 3")
    expect(tv.page.get_by_role("img", name="Stress 3 of 10")).to_be_in_viewport(ratio=1)
    assert tv.page.evaluate(OVERFLOWING) == []


def test_the_gm_screen_fits_a_phone_and_follows_play(server, group, arrive, player):
    server.run(crowd, group.slug)
    gm = arrive(SMALL_PHONE, group.gm, at=f"{group.gm.table}gm-screen/")
    player.tap("Stress 3")
    expect(gm.page.get_by_role("img", name="Stress 3 of 10")).to_be_visible()
    assert not gm.scrolls_sideways()
    assert gm.repeated_ids() == set()


def test_a_gm_views_as_a_player_and_comes_back(server, group, arrive):
    server.run(add_clock, group.slug, name="The queen wakes", audience="")
    gm = arrive(LAPTOP, group.gm, at=f"{group.gm.table}gm-screen/")
    gm.tolerate("status of 403|Error Code 403")
    gm.tap("View as player")
    gm.tap("View", gm.dialog)
    expect(gm.page.get_by_text("Viewing as Pia")).to_be_visible()
    expect(gm.clock("queen")).to_have_count(0)
    gm.is_live()
    gm.tap("Stress 3")
    expect(gm.page.locator("#toast")).to_contain_text("Nothing was changed")
    gm.tap("Back to GM")
    expect(gm.clock("queen")).to_be_visible()


def test_the_filtered_chronicle_downloads_whole(group, player):
    player.tap("Stress 3")
    expect(player.princess("Wren")).to_contain_text("Stress 3/10")
    player.visit(f"{group.gm.table}chronicle/")
    player.page.get_by_label("Kind").select_option("Princesses")
    player.tap("Filter")
    expect(player.page.get_by_role("link", name="Show all")).to_be_visible()
    with player.page.expect_download() as download:
        player.tap("Download CSV")
    assert "Pia,Princesses" in download.value.path().read_text("utf-8-sig")
