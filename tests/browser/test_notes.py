from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE


def test_a_tap_on_a_suggestion_finishes_the_link(group, arrive):
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    notes = player.page.get_by_label("Notes", exact=True)
    notes.press_sequentially("Owes [[iso")
    player.page.get_by_role("option", name="Isolde princess").tap()
    expect(notes).to_have_value("Owes [[Isolde]]")
    expect(notes).to_be_focused()
    player.tap("Save notes")
    player.tap("Isolde", player.page.locator("#sheet-notes"))
    expect(player.page.locator("#mentions")).to_contain_text("Wren")


def test_enter_takes_a_suggestion_before_it_sends_a_line_of_talk(gm):
    talk = gm.page.get_by_label("Say or note")
    talk.press_sequentially("Ask [[princess: ")
    expect(gm.page.get_by_role("listbox").get_by_role("option")).to_have_text(
        ["Isolde princess", "Wren princess"]
    )
    talk.press("ArrowDown")
    talk.press("Enter")
    expect(talk).to_have_value("Ask [[Wren]]")
    talk.press("Enter")
    expect(gm.entry("Ask").get_by_role("link", name="Wren")).to_be_visible()


def test_a_gm_writes_two_secrets_and_a_double_tap_reveals_one(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=group.wren.sheet)
    isolde = arrive(PHONE, group.isolde, at=group.wren.sheet)
    with gm.form("Add a GM-only part", "Save") as dialog:
        text = dialog.get_by_label("What only GMs know")
        text.fill("She fears moths.\n\nShe is the heir of [[lan")
        expect(dialog.get_by_role("listbox")).to_be_visible()
        text.press("Escape")
        expect(dialog.get_by_role("listbox")).to_be_hidden()
        text.press("t")
        dialog.get_by_role("option", name="Lanternfall kingdom").click()
    gm.tap("Reveal paragraph 1")
    gm.question.get_by_role("button", name="Reveal it").dblclick()
    expect(isolde.page.locator("#sheet-notes")).to_contain_text("She fears moths.")
    expect(gm.page.locator("#gm-part li")).to_contain_text(["She is the heir of Lanternfall"])
    expect(isolde.page.locator("main")).not_to_contain_text("the heir")
