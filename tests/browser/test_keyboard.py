import re

from playwright.sync_api import expect

from tests.browser.person import LAPTOP
from tests.browser.seating import add_clock


def tab_to(person, control):
    for _ in range(120):
        person.page.keyboard.press("Tab")
        if control.evaluate("each => each === document.activeElement"):
            return
    raise AssertionError("The keyboard never reaches it.")


def test_a_roll_and_a_tick_by_keyboard_are_announced(server, group, arrive):
    server.run(add_clock, group.slug, name="Alarm", segments=6)
    gm = arrive(LAPTOP, group.gm, at=group.wren.sheet)
    keys = gm.page.keyboard
    said = gm.page.locator("#announcer[aria-live]")
    tab_to(gm, gm.page.get_by_role("link", name="Flash 2"))
    keys.press("Enter")
    expect(gm.dialog).to_be_visible()
    tab_to(gm, gm.dialog.get_by_role("button", name="Roll", exact=True))
    keys.press("Enter")
    expect(said).to_contain_text("Wren rolls Flash")
    expect(said).to_contain_text(gm.page.locator(".latest .outcome").inner_text())
    expect(gm.page.get_by_role("link", name="Flash 2")).to_be_focused()

    keys.press("t")
    tick = gm.page.get_by_role("button", name="Alarm 1", exact=True)
    expect(tick).to_be_visible()
    gm.is_live()
    tab_to(gm, tick)
    keys.press("Enter")
    expect(said).to_contain_text("1/6")
    expect(tick).to_be_focused()
    assert re.search(r"Stress 0 of 10", gm.princess("Wren").aria_snapshot(), re.S)


def test_shortcuts_open_dialogs_and_only_aim_at_moves(gm):
    keys = gm.page.keyboard
    keys.press("c")
    gm.dialog.get_by_label("Name", exact=True).press_sequentially("tricks")
    keys.press("Enter")
    expect(gm.clock("tricks")).to_be_visible()
    keys.press("u")
    expect(gm.entry("tricks").get_by_role("button", name="Undo")).to_be_focused()
    keys.press("Enter")
    expect(gm.clock("tricks")).to_be_hidden()
    keys.press("n")
    expect(gm.now.get_by_role("button", name="Roll", exact=True)).to_be_focused()


def test_shortcuts_can_be_turned_off(gm):
    gm.page.keyboard.press("?")
    gm.dialog.get_by_label("Use shortcuts").uncheck()
    gm.page.keyboard.press("Escape")
    expect(gm.dialog).to_be_hidden()
    gm.page.keyboard.press("n")
    expect(gm.now.get_by_role("button", name="Roll", exact=True)).not_to_be_focused()
