from playwright.sync_api import expect


def test_a_gm_draws_a_princess_changes_her_title_and_keeps_her(gm, group):
    gm.visit(f"{group.gm.table}inspire/")
    page = gm.page
    page.get_by_role("button", name="A princess").click()
    name = page.locator("#drawn-1").inner_text()
    title = page.locator("#drawn-2").inner_text()

    page.get_by_role("button", name="Draw again: Title").click()
    expect(page.locator("#drawn-2")).not_to_have_text(title)
    expect(page.locator("#drawn-1")).to_have_text(name)
    expect(page.get_by_role("button", name="Draw again: Title")).to_be_focused()
    title = page.locator("#drawn-2").inner_text()

    page.get_by_role("button", name="Keep as a person").dblclick()
    page.get_by_role("link", name=f"{name} is in the journal, as a secret").click()
    expect(page.locator("main")).to_contain_text(title)
