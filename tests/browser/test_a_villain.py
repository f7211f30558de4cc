"""One villain, made once, in every part that she plays."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.seating import begin_an_affair
from tests.browser.test_maps import add_map

HER_SECRET = "She is Wren's aunt."


def make_her(gm):
    gm.tap("World")
    gm.tap("Write an entry")
    gm.page.get_by_label("Person").check()
    gm.fill(
        {"Name": "Vesper", "Her title": "Dusk Princess of Moths", "What she wants": "The moon", "Tier": 2}
    )
    gm.fill({"Text": "She smells of rain.", "For GMs only": f"She fears the dark.\n\n{HER_SECRET}"})
    gm.page.get_by_label("Secret: only GMs").check()
    gm.tap("Save")
    expect(gm.page.get_by_role("heading", level=1)).to_contain_text("Dusk Princess of Moths")
    gm.is_live()


def test_a_villain_is_faced_pinned_in_secret_and_revealed_without_her_gm_only_part(
    server, group, gm, player, arrive
):
    server.run(begin_an_affair, group.slug)
    gm.visit(f"{group.gm.table}maps/")
    add_map(gm, "The marsh")
    at_the_map = arrive(PHONE, group.isolde, at=gm.page.url)
    make_her(gm)
    her_page = gm.page.url

    gm.page.get_by_text("More", exact=True).click()
    with gm.form("Make her a threat", "Add her"):
        pass
    gm.tap("Face her")
    scene = player.page.locator("#scene")
    expect(scene).to_contain_text("Vesper Tier 2")
    expect(scene.get_by_role("link", name="Vesper")).to_have_count(0)

    gm.tap("Pin on a map")
    gm.page.get_by_role("link", name="The marsh").click()
    gm.is_live()
    gm.page.locator("#map-view").click()
    gm.dialog.get_by_label("Secret").check()
    gm.tap("Pin it")
    expect(gm.page.locator(".map-pin")).to_contain_text("Vesper")

    gm.visit(her_page)
    gm.tap("Reveal", gm.page.locator(".notice"))
    player.tap("Vesper", scene)
    player.is_live()
    expect(player.page.locator("main")).to_contain_text("She smells of rain.")
    expect(player.page.locator("main")).to_contain_text("A threat in Tea with the Noble Traders")
    for secret in ("fears the dark", HER_SECRET, "For GMs only", "The marsh"):
        expect(player.page.locator("body")).not_to_contain_text(secret)

    gm.page.locator("#gm-part").get_by_role("button", name="Reveal").first.click()
    gm.tap("Reveal it", gm.question)
    expect(player.page.locator("main")).to_contain_text("She fears the dark.")
    assert "aunt" not in player.page.content()
    at_the_map.page.reload()
    assert "Vesper" not in at_the_map.page.content()
    assert not player.scrolls_sideways()
