"""From a loose thread to an affair at the table, with nothing of it reaching a player before its time."""

from playwright.sync_api import expect

from kingdoms.models import Kingdom
from tests import factories


def start_a_war(slug):
    kingdom = Kingdom.objects.get(campaign__slug=slug)
    factories.RelationFactory(kingdom=kingdom, faction__name="the Spoons", level=-3)


def draw_a_villain(gm):
    gm.tap("Inspire me")
    gm.tap("A princess", gm.dialog)
    name = gm.dialog.locator("#drawn-1").inner_text()
    gm.tap("Keep as a threat", gm.dialog)
    expect(gm.page.locator(".affair-rest")).to_contain_text(name)
    gm.page.keyboard.press("Escape")
    return name


def test_a_war_becomes_an_affair_with_a_drawn_villain_and_a_handout(server, group, gm, player):
    server.run(start_a_war, group.slug)
    player.page.reload()
    player.is_live()
    before = player.page.locator("main").inner_text()

    gm.tap("Prep")
    gm.tap("Affair: War with the Spoons")
    expect(gm.page.get_by_role("heading", level=1)).to_contain_text("War with the Spoons")
    gm.is_live()
    villain = draw_a_villain(gm)
    with gm.form("Edit How it begins", "Save") as form:
        threat = form.get_by_label("The threat", exact=True)
        threat.select_option(threat.locator("option", has_text=villain).get_attribute("value"))
        form.locator("summary", has_text="Handouts").click()
        gm.fill({"A new handout's title": "An ultimatum", "What it says": "Surrender your soup."}, form)

    player.page.reload()
    player.is_live()
    assert player.page.locator("main").inner_text() == before

    gm.tap("Begin")
    gm.tap("Begin", gm.dialog)
    gm.tap("Start: How it begins")
    expect(player.page.locator("#scene")).to_contain_text(villain)
    assert "soup" not in player.page.content()
    hand = gm.page.locator("#at-hand")
    hand.get_by_text("Handouts", exact=True).click()
    gm.tap("Show An ultimatum", hand)
    expect(player.page.get_by_text("Surrender your soup.")).to_be_visible()
    assert "How it begins" not in player.page.content()
