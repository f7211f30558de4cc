"""A GM and two players, each on her own device."""

from playwright.sync_api import expect

from tests.browser.person import PHONE


def waiting(person):
    return person.page.locator("#waiting")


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
    gm.sees_stress("Isolde", 1)
    gm.sees_stress("Wren", 0)

    with gm.form("Consequence", "Name it", gm.entry("Wren rolls Flash")):
        gm.fill({"What happens?": "Wing dust"})
    with isolde.form("Protect", "Protect"):
        pass
    with isolde.form("Resist", "Roll", waiting(isolde)):
        isolde.dialog.get_by_label("Prowess").check()
        isolde.real_dice("2 2")
    gm.sees_stress("Isolde", 5)
    gm.princess("Isolde").locator("summary").click()
    expect(gm.princess("Isolde")).to_contain_text("Wing dust")

    isolde.tap("Stress 9")
    expect(isolde.princess("Isolde")).to_contain_text("Stress 9/10")
    isolde.tap("More…")
    isolde.tap("Lead a group action")
    isolde.dialog.get_by_label("Action").select_option("flowing")
    isolde.tap("Begin")
    expect(isolde.question).to_contain_text("may give Isolde a heart scar")
    isolde.tap("Risk it")
    isolde.tap("Roll for Isolde")
    isolde.real_dice("6 1")
    isolde.tap("Roll", isolde.dialog)
    isolde.tap("Risk it")
    with wren.form("Roll for Wren", "Roll"):
        wren.real_dice("3 2")
    gm.sees_stress("Isolde", 0)
    isolde.tap("A heart scar is owed: choose it")
    isolde.dialog.get_by_role("radio", name="Overprotective").check()
    isolde.dialog.locator("footer .primary").click()
    expect(gm.entry("heart scar: Overprotective")).to_be_visible()

    gm.tap("Undo", gm.entry("The group's result"))
    expect(gm.question).to_contain_text("Overprotective")
    gm.tap("Undo them all")
    expect(isolde.princess("Isolde")).to_contain_text("Stress 9/10")
    expect(isolde.princess("Isolde")).not_to_contain_text("scar")
    expect(isolde.page.get_by_role("button", name="Finish now")).to_be_visible()
    isolde.visit(group.isolde.sheet)
    expect(isolde.page.locator("#sheet")).not_to_contain_text("Overprotective")
