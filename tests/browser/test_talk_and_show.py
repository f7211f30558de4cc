from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE


def test_whispers_stay_whispers_while_the_table_moves_on(group, arrive, gm, player):
    isolde = arrive(PHONE, group.isolde)
    player.tab("Log")
    player.page.get_by_label("Heard by").select_option(label="Whisper to Gwen")
    for words in ("I took the key", "And the spoons"):
        player.fill({"Say or note": words})
        player.tap("Send")
        expect(player.page.get_by_label("Say or note")).to_have_value("")
        expect(gm.entry(words)).to_contain_text("Pia whispers to Gwen")
        isolde.tap(f"Stress {len(words) % 10}")
        expect(player.page.locator(".log > li").first).to_contain_text("Isolde")
    assert "spoons" not in isolde.page.content()

    gm.page.get_by_label("Say or note").fill("The door creaks")
    gm.page.keyboard.press("Enter")
    player.tap("Star", player.entry("The door creaks"))
    expect(gm.entry("The door creaks").get_by_role("button", name="Star")).to_have_text("★")


def test_a_pause_comes_over_an_open_roll_and_leaves_it_as_it_was(group, arrive, gm, player):
    tv = arrive(LAPTOP, group.gm, at=f"{group.gm.table}display/")
    player.tap("Flash 2")
    player.real_dice("6 2")
    gm.tap("Pause")
    for person in (gm, player, tv):
        expect(person.page.get_by_role("heading", name="Let's pause")).to_be_in_viewport()
    player.tap("Carry on", player.page.locator("#pause"))
    for person in (gm, player, tv):
        expect(person.page.get_by_role("heading", name="Let's pause")).to_be_hidden()
    expect(player.dialog.get_by_label("Real dice")).to_have_value("6 2")


def test_show_everyone_reaches_a_phone_on_any_page_and_the_display(group, arrive):
    gm = arrive(LAPTOP, group.gm, at=f"{group.gm.table}journal/new/?secret")
    player = arrive(PHONE, group.wren, at=group.wren.sheet)
    tv = arrive(LAPTOP, group.gm, at=f"{group.gm.table}display/")
    gm.fill({"Name": "The well", "Text": "It hums at night."})
    gm.tap("Save")
    gm.tap("Show everyone")
    for person in (player, tv):
        expect(person.page.get_by_text("It hums at night.")).to_be_in_viewport()
    gm.tap("Close", gm.page.locator("#shown"))
    gm.page.get_by_text("More", exact=True).click()
    gm.tap("Make it secret")
    for person in (player, tv):
        expect(person.page.get_by_text("It hums at night.")).to_be_hidden()
