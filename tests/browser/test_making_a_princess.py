"""A newcomer gets a princess on her phone."""

from playwright.sync_api import expect

from tests.browser import princess_steps as steps
from tests.browser.person import PHONE


def invitation(gm):
    gm.visit(f"{gm.page.url}people/")
    with gm.form("Invite people", "Make the link"):
        pass
    return gm.page.get_by_label("Invitation link").input_value()


def test_from_an_invitation_to_her_first_roll_is_at_most_eight_taps(gm, arrive):
    newcomer, taps = arrive(PHONE), []
    # Counted outside the page, since she passes through several.
    newcomer.context.expose_function("countTap", lambda: taps.append(1))
    newcomer.context.add_init_script("document.addEventListener('pointerdown', () => countTap(), true)")
    steps.join(newcomer, invitation(gm), f"new-{gm.page.url.split('/')[-3]}")
    steps.take_ready_made(newcomer)
    steps.roll(newcomer)
    assert 0 < len(taps) <= 8


def test_each_step_fits_a_phone_and_loses_nothing(arrive, group):
    player = arrive(PHONE, group.wren, at=f"/c/{group.slug}/princesses/new/knight/")
    page = player.page

    def go_on(title):
        expect(page.get_by_role("button", name="Next", exact=True)).to_be_in_viewport(ratio=1)
        assert not player.scrolls_sideways()
        steps.next_step(player, title)

    go_on("Her name")
    idea = page.locator("[data-idea]").first
    name = idea.text_content()
    idea.click()
    page.reload()
    expect(page.get_by_label("Her name")).to_have_value(name)
    go_on("Her looks")
    page.get_by_role("radio", name="Antlers").check()
    page.reload()
    assert "-antlers-" in page.get_by_alt_text("Her portrait").get_attribute("src")
    player.tap("Back")
    expect(page.get_by_role("textbox", name="Her name")).to_have_value(name)
    go_on("Her looks")
    expect(page.get_by_role("radio", name="Antlers")).to_be_checked()
    go_on("Her ways")
    for ideas in page.locator(".ideas").all():
        ideas.get_by_role("button").first.click()
    for title in ("Her Actions", "Her first ability", "Her company", "A tie"):
        go_on(title)
    player.tap(page.locator("[data-idea]").first.text_content())
    page.get_by_label("Whom?").select_option(label="Isolde")
    go_on(name)
    player.tap("Create her")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Knight of")
    expect(page.get_by_role("link", name="Isolde")).to_be_visible()
