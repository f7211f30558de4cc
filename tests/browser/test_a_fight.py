"""A GM and two players, each on her own device."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE


def waiting(person):
    return person.page.locator("#waiting")


def stress_is(person, name, value):
    expect(person.princess(name)).to_contain_text(f"Stress {value}/10")


def test_a_plain_roll_is_two_taps_with_no_scrolling(player):
    for button in (
        player.page.get_by_role("link", name="Flash 2"),
        player.dialog.get_by_role("button", name="Roll"),
    ):
        expect(button).to_be_in_viewport(ratio=1)
        button.tap()
    expect(player.page.locator(".latest .outcome")).to_be_in_viewport()


@pytest.mark.sweep
def test_a_fight(group, arrive, gm, player):
    wren, isolde = player, arrive(PHONE, group.isolde)
    with gm.form("Set the scene", "Save") as form:
        gm.fill({"The threat": "The moth queen"})
        form.get_by_label("Desperate").check()
    expect(wren.princess("Wren")).to_contain_text("Rolls are Desperate")

    with wren.form("Flash 2", "Ask the GM first"):
        pass
    with gm.form("Set terms", "Set") as form:
        form.get_by_label("Risky").check()
    wren.tap("Roll", waiting(wren))
    # Both arrive while her roll is open.
    with isolde.form("Assist", "Assist", waiting(isolde)):
        pass
    with gm.form("Offer a bargain", "Offer it", waiting(gm)):
        gm.fill({"What it costs her": "Her lantern breaks"})
    wren.dialog.get_by_label("Her lantern breaks").check()
    expect(wren.dialog.locator(".forecast")).to_contain_text("Flash: 3 dice · Risky · Great Effect")
    wren.real_dice("4 2 1")
    wren.tap("Roll", wren.dialog)
    stress_is(gm, "Isolde", 1)
    stress_is(gm, "Wren", 0)

    with gm.form("Consequence", "Name it", gm.entry("Wren rolls Flash")):
        gm.fill({"What happens?": "Wing dust"})
    with isolde.form("Protect", "Protect"):
        pass
    with isolde.form("Resist", "Roll", waiting(isolde)):
        isolde.real_dice("2 2")
    stress_is(gm, "Isolde", 5)
    expect(gm.princess("Isolde")).to_contain_text("Wing dust")

    isolde.tap("Stress 9")
    stress_is(isolde, "Isolde", 9)
    isolde.tap("More…")
    isolde.tap("Lead a group action")
    isolde.dialog.get_by_label("Action").select_option("flowing")
    isolde.tap("Begin")
    expect(isolde.question).to_contain_text("may give Isolde a heart scar")
    isolde.tap("Risk it")
    for person, name, faces in ((isolde, "Isolde", "6 1"), (wren, "Wren", "3 2")):
        with person.form(f"Roll for {name}", "Roll"):
            person.real_dice(faces)
    stress_is(gm, "Isolde", 0)
    isolde.tap("A heart scar is owed: choose it")
    isolde.dialog.get_by_role("radio", name="Overprotective").check()
    isolde.dialog.locator("footer .primary").click()
    expect(gm.entry("heart scar: Overprotective")).to_be_visible()

    gm.tap("Undo", gm.entry("The group's result"))
    expect(gm.question).to_contain_text("Overprotective")
    gm.tap("Undo them all")
    stress_is(isolde, "Isolde", 9)
    expect(isolde.princess("Isolde")).not_to_contain_text("scar")
    expect(wren.page.get_by_role("link", name="Roll for Wren")).to_be_visible()
    isolde.visit(group.isolde.sheet)
    expect(isolde.page.locator("#sheet")).not_to_contain_text("Overprotective")
