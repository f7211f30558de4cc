from playwright.sync_api import expect

from tests.browser.person import LAPTOP, NETWORK_DOWN, PHONE
from tests.factories import PASSWORD


def test_a_double_tap_on_resist_marks_stress_once(player):
    player.tap("Resist")
    player.real_dice("4 2")
    player.dialog.get_by_role("button", name="Roll").dblclick()
    expect(player.princess("Wren")).to_contain_text("Stress 2/10")
    player.page.reload()
    expect(player.page.locator(".log > li", has_text="Wren resists")).to_have_count(1)
    expect(player.princess("Wren")).to_contain_text("Stress 2/10")


def test_the_second_princess_s_pip_changes_only_her(gm):
    for name in ("Wren", "Isolde"):
        gm.princess(name).locator("summary").first.click()
    gm.tap("Stress 4", gm.princess("Isolde"))
    gm.sees_stress("Isolde", 4)
    gm.sees_stress("Wren", 0)
    assert gm.repeated_ids() == set()


def test_wrong_dice_get_a_message_at_the_field_and_can_be_put_right(player):
    with player.form("Flash 2", "Roll") as form:
        player.real_dice("6")
        player.tap("Roll", form)
        expect(form.locator('[data-field="faces"] .error')).to_be_in_viewport()
        player.real_dice("6 2")
    expect(player.page.locator(".latest")).to_contain_text("She does it")


def test_a_roll_with_no_network_says_so_and_can_be_repeated(player):
    player.tolerate(NETWORK_DOWN)
    with player.form("Flash 2", "Roll") as form:
        player.context.set_offline(True)
        player.tap("Roll", form)
        expect(form).to_contain_text("The site did not answer")
        player.context.set_offline(False)
    expect(player.page.locator(".latest")).to_contain_text("Wren rolls Flash")


def test_a_note_survives_being_logged_out(group, arrive):
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    player.tolerate("status of 401")
    player.fill({"Notes": "Ask about the well"})
    player.context.clear_cookies(name="sessionid")
    player.tap("Save notes")
    with player.context.expect_page() as opened:
        player.tap("Log in, in a new tab")
    other_tab = opened.value
    player.fill({"Username": group.wren.username, "Password": PASSWORD}, other_tab)
    player.tap("Log in", other_tab)
    expect(other_tab.get_by_role("heading", name="Your campaigns")).to_be_visible()

    player.tap("Save notes")
    expect(player.page.locator("#notes")).to_contain_text("Saved")
    player.page.reload()
    expect(player.page.get_by_label("Notes")).to_have_value("Ask about the well")


def test_two_edits_of_one_note_show_both_texts(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=group.wren.sheet)
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    gm.fill({"Notes": "Cursed by moths"})
    player.fill({"Notes": "Fond of moths"})
    gm.tap("Save notes")
    expect(gm.page.locator("#notes")).to_contain_text("Saved")

    player.tap("Save notes")
    expect(player.question).to_contain_text("Theirs: Cursed by moths")
    expect(player.question).to_contain_text("Yours: Fond of moths")
    player.tap("Save mine")
    expect(gm.page.get_by_label("Notes")).to_have_value("Fond of moths")


def test_edits_of_different_fields_are_both_kept(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=group.wren.sheet)
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    with player.form("Edit", "Save"):
        player.fill({"Weapon": "A teapot"})
        with gm.form("Edit", "Save"):
            gm.fill({"Specialty": "Lanterns"})
    expect(gm.page.locator(".facts")).to_contain_text("A teapot")
    expect(gm.page.locator(".facts")).to_contain_text("Lanterns")
