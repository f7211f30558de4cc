"""A scene is written on its affair's page, and run from the table."""

from playwright.sync_api import expect

from tests.browser.person import LAPTOP
from tests.browser.seating import begin_an_affair
from tests.browser.test_the_moment_of_play import SHORT_PHONE, in_sight, taps, touch


def write_two_scenes(gm):
    gm.page.locator("#now").get_by_text("More", exact=True).click()
    gm.tap("Its scenes and secrets")
    gm.is_live()
    with gm.form("Add a scene", "Add the scene"):
        gm.fill({"Name": "Hush: the cellar"}, gm.dialog)
    with gm.form("Add a scene", "Add the scene") as form:
        gm.fill({"Name": "Hush: the roof", "Notes, for GMs only": "Hush: slippery"}, form)
        gm.fill({"Or a new place": "The leads", "Or a new threat": "An owl", "Its Tier": 1}, form)
        for fold in ("Cast", "Clocks", "Handouts"):
            form.locator("summary", has_text=fold).click()
        gm.fill({"New people, one on each line": "Pim", "A new clock": "Dawn"}, form)
        gm.fill({"A new handout's title": "A feather", "What it says": "It is still warm."}, form)
    gm.tap("Move Hush: the roof earlier")
    expect(gm.page.locator(".planned").first).to_contain_text("Hush: the roof")
    gm.fill({"A new secret": "The owl is lost."})
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator(".secrets")).to_contain_text("The owl is lost.")
    expect(gm.page.get_by_label("A new secret")).to_have_value("")
    assert not gm.repeated_ids()


def test_a_prepared_scene_starts_with_one_tap_and_all_of_it_is_at_hand(server, group, arrive):
    server.run(begin_an_affair, group.slug)
    gm = arrive(LAPTOP, group.gm)
    player = arrive(SHORT_PHONE, group.wren)
    write_two_scenes(gm)
    gm.tap("To the table")
    gm.is_live()
    hand = gm.page.locator("#at-hand")
    with taps(1, gm):
        touch(hand, "Start: Hush: the roof")
        expect(player.page.locator("#scene")).to_contain_text("An owl Tier 1 at The leads")
    expect(hand.locator("summary")).to_have_text(["Notes", "Cast", "Handouts", "Secrets", "Scenes"])
    in_sight(gm.clock("Dawn"), *hand.locator("summary").all(), hand.get_by_role("link", name="Inspire me"))
    in_sight(player.clock("Dawn"), *player.page.locator(".own .stress button").all())

    hand.get_by_text("Cast", exact=True).click()
    gm.tap("Face Pim", hand)
    expect(player.page.locator(".threat")).to_contain_text("Pim")
    hand.get_by_text("Secrets", exact=True).click()
    gm.tap("Tell the table: The owl is lost.", hand)
    expect(player.page.locator("#log")).to_contain_text("Discovered: The owl is lost.")
    hand.get_by_text("Handouts", exact=True).click()
    gm.tap("Show A feather", hand)
    expect(player.page.get_by_text("It is still warm.")).to_be_visible()
    assert "Hush" not in player.page.content()
    assert not gm.repeated_ids()
