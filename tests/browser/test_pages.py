from playwright.sync_api import expect

from tests.browser.person import SMALL_PHONE
from tests.browser.seating import add_clock


def test_a_long_clock_name_wraps_on_a_small_phone(server, group, arrive):
    server.run(add_clock, group.slug, name="W" * 80, segments=12, filled=7)
    gm = arrive(SMALL_PHONE, group.gm)
    gm.tab("Clocks")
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
    player.tap("Chronicle")
    expect(player.page.get_by_role("heading", name="Chronicle")).to_be_visible()
    player.page.go_back()
    expect(player.page.get_by_role("navigation", name="Campaign")).to_be_visible()
    expect(player.princess("Wren")).to_contain_text("Stress 3/10")


def test_a_breach_of_the_content_security_policy_is_noticed(player):
    with player.context.expect_console_message():
        player.page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert "Content Security Policy" in player.complaints()[0]
    player.tolerate("Content Security Policy")
