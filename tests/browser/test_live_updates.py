from playwright.sync_api import expect

from campaigns.rules.audience import GMS
from tests.browser.person import LAPTOP, PHONE
from tests.browser.seating import add_clock

# Headless Chromium calls every tab visible.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
CARET = "field => [field.selectionStart, field.selectionEnd]"


def test_the_first_clock_appears_in_another_browser(gm, player):
    expect(player.page.get_by_text("No clocks yet")).to_be_visible()
    gm.start_clock("Alarm")
    expect(player.clock("Alarm")).to_be_visible()
    expect(player.page.locator("#announcer")).to_contain_text("Alarm")


def test_a_note_keeps_its_text_caret_focus_and_scroll_while_its_sheet_changes(group, arrive):
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    notes = player.page.get_by_label("Notes")
    notes.fill("The moth queen owes me")
    notes.evaluate("field => field.setSelectionRange(4, 8)")
    place = notes.bounding_box()

    gm = arrive(LAPTOP, group.gm, at=group.wren.sheet)
    gm.tap("Stress 3")

    expect(player.page.locator(".track.stress")).to_contain_text("3/10")
    expect(notes).to_have_value("The moth queen owes me")
    expect(notes).to_be_focused()
    assert notes.evaluate(CARET) == [4, 8]
    assert notes.bounding_box() == place


def test_a_half_filled_roll_and_open_panels_stay_while_others_play(gm, player):
    gm.princess("Wren").locator("summary").click()
    gm.tap("Flash 2")
    gm.dialog.get_by_text("Other terms").click()
    gm.dialog.get_by_label("Desperate").check()
    gm.real_dice("6 3")

    player.tap("Stress 2")

    gm.sees_stress("Wren", 2)
    faces = gm.dialog.get_by_label("Real dice")
    expect(faces).to_have_value("6 3")
    expect(faces).to_be_focused()
    assert faces.evaluate(CARET) == [3, 3]
    expect(gm.dialog.get_by_label("Desperate")).to_be_checked()
    expect(gm.princess("Wren")).to_have_attribute("open", "")


def test_seven_tabs_all_load_and_catch_up(server, group, gm):
    server.run(add_clock, group.slug, name="Alarm", segments=4)
    tabs = [gm.page]
    for _ in range(6):
        tabs[-1].evaluate(SET_HIDDEN, True)
        tabs.append(gm.context.new_page())
        tabs[-1].goto(group.gm.table)
    tabs[-1].get_by_label("Alarm 1").click()
    expect(tabs[-1].locator(".clock")).to_contain_text("1/4")
    for tab in reversed(tabs):
        tab.evaluate(SET_HIDDEN, False)
        expect(tab.locator(".clock")).to_contain_text("1/4")
        tab.evaluate(SET_HIDDEN, True)


def test_a_new_role_and_a_removal_reach_an_open_tab(server, group, arrive, player):
    server.run(add_clock, group.slug, name="The queen wakes", audience=GMS)
    gm = arrive(LAPTOP, group.gm, at=f"{group.gm.table}people/")
    pia = gm.page.locator("#people li", has_text="Pia")

    for role, secrets_shown in (("GM", 1), ("Player", 0)):
        with gm.form("Role", "Save", pia) as form:
            form.get_by_label(role).check()
        expect(player.clock("The queen wakes")).to_have_count(secrets_shown)

    player.tolerate("status of 404")
    gm.tap("Remove", pia)
    gm.tap("Remove", gm.question)
    expect(player.page.get_by_role("link", name="Back to your campaigns")).to_be_visible()


def test_a_phone_that_slept_catches_up_when_it_wakes(gm, player):
    player.page.evaluate(SET_HIDDEN, True)
    gm.start_clock("While she slept")
    expect(player.clock("While she slept")).to_have_count(0)
    player.page.evaluate(SET_HIDDEN, False)
    expect(player.clock("While she slept")).to_have_count(1)
