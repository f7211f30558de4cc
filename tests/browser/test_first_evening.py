"""From an empty site to the end of the first aftermath, with a GM on a laptop and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import LAPTOP, NETWORK_DOWN, PHONE
from tests.browser.princess_steps import make_her_in_steps
from tests.browser.server import serving
from tests.factories import PASSWORD


@pytest.fixture
def server(chromium_path, tmp_path):
    """A site that nobody has used."""
    with serving(tmp_path) as running:
        yield running


def test_a_first_evening(server, arrive):
    gm, player = arrive(LAPTOP), arrive(PHONE)
    gather(server, gm, player)
    found_the_kingdom(gm, player)
    create_wren(gm, player)
    play_the_affair(gm, player)
    amend_and_undo(gm, player)
    earn_rewards(gm, player)
    restart(server, gm, player)
    grow_chaos_and_trouble(gm, player)
    spend_free_time(gm, player)
    wind_down(gm, player)


def sign_up(person, link, name, button):
    person.page.goto(link)
    person.fill({"Username": name, "Password": PASSWORD, "Password confirmation": PASSWORD})
    person.tap(button)


def kingdom_shows(person, text):
    expect(person.page.locator(".strip")).to_contain_text(text)


def chaos_is(person, value):
    expect(person.page.get_by_role("img", name=f"Chaos {value} of 10")).to_be_visible()


def step_is(person, name):
    expect(person.now.get_by_role("heading", name=name)).to_be_visible()


def gather(server, gm, player):
    sign_up(gm, server.setup_link, "gwen", "Become the admin")
    gm.fill({"Campaign name": "The Lanternfall Tales"})
    gm.tap("Start it, as its GM")
    gm.tap("Invite players")
    with gm.form("Invite people", "Make the link"):
        pass
    expect(gm.page.locator(".qr svg")).to_be_visible()
    sign_up(player, gm.page.get_by_label("Invitation link").input_value(), "pia", "Join")
    expect(gm.page.locator("#people .rows")).to_contain_text("pia")
    gm.tap("Revoke")
    expect(gm.page.locator(".invitation")).to_have_count(0)


def found_the_kingdom(gm, player):
    gm.tap("Table")
    gm.tap("Found a kingdom")
    gm.fill({"Kingdom name": "Lanternfall"})
    gm.page.get_by_label("Monster Hunters").check()
    gm.page.get_by_label("Patron", exact=True).select_option("faction/wandering-stars")
    gm.page.get_by_label("Opposed faction").select_option("faction/noble-traders")
    gm.tap("Found it")
    gm.tap("Leave it for now")
    gm.tap("Treasure: one more")
    kingdom_shows(player, "Treasure 3/8")
    gm.tap("Table")


def create_wren(gm, player):
    make_her_in_steps(
        player, "Wren", court="Knight", ability="Poised Push", dots=("lofty", "solid", "stylish", "chatty")
    )
    gm.sees_stress("Wren", 0)
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Knight of Lanternfall")
    player.tap("Table")


def play_the_affair(gm, player):
    gm.tap("Skip")
    with gm.form("Begin an affair", "Begin"):
        gm.fill({"What is it about?": "The moths that ate the moon"})
    expect(gm.page.locator("#scene")).to_contain_text("The moths")
    gm.start_clock("Find the nest", "Friendly", segments="8")
    gm.start_clock("The queen wakes", visibility="secret")

    with player.form("Flash 2", "Roll") as form:
        form.locator(".chances summary").click()
        expect(form.get_by_role("row", name="A critical")).to_contain_text("1/36")
        player.real_dice("4 2 1")
        form.get_by_label("Specialty").check()
        form.get_by_label("With Stress").check()
        form.get_by_text("Other terms, goal, clock").click()
        form.get_by_label("Tick a clock").select_option(label="Find the nest (0/8)")
        expect(form.get_by_role("row", name="A fumble")).to_contain_text("1/216")
    expect(player.page.locator(".latest")).to_contain_text("She does it, at a price")
    # Poised Push halves the cost.
    gm.sees_stress("Wren", 1)
    # Two ticks for a partial, and one for the Push's Effect.
    expect(gm.clock("Find the nest")).to_contain_text("3/8")
    assert "The queen wakes" not in player.page.content()


def amend_and_undo(gm, player):
    with gm.form("Amend", "Amend", gm.entry("Wren rolls Flash")) as form:
        form.get_by_label("Desperate").check()
    expect(player.page.locator(".latest")).to_contain_text("Desperate")
    for face in "421":
        expect(player.page.locator(".latest").get_by_role("img", name=face)).to_be_visible()
    expect(player.entry("The GM amended")).to_contain_text("Prowess XP")

    with player.form("Resist", "Roll", player.page.locator(".latest")) as form:
        form.get_by_label("Level 2").check()
        player.real_dice("3 1")
    gm.sees_stress("Wren", 4)
    expect(gm.princess("Wren")).to_contain_text("Harm 1")

    gm.tap("Find the nest 4")
    expect(player.clock("Find the nest")).to_contain_text("4/8")
    expect(gm.page.locator(".log > li").first).to_contain_text("Find the nest")
    gm.tap("Undo", gm.page.locator(".log > li").first)
    expect(player.clock("Find the nest")).to_contain_text("3/8")

    with gm.form("Fortune roll", "Roll"):
        gm.fill({"Dice": 2})
        gm.real_dice("66")
    expect(player.page.locator(".latest")).to_contain_text("As good as it gets")


def earn_rewards(gm, player):
    with gm.form("End the affair", "End it") as form:
        gm.fill({"The threat's Tier": 1})
        form.get_by_label("The wild lands").select_option("noisy")
    expect(player.princess("Wren")).not_to_contain_text("Harm 1")
    player.tab("Now")
    expect(player.now.get_by_role("row", name="A Tier 1 threat")).to_contain_text("+1")
    with gm.form("Adjust Rewards", "Save"):
        gm.fill({"Treasure found or paid": 2})
    expect(gm.now.get_by_role("row", name="Found")).to_contain_text("+2")
    gm.tap("Rewards only")
    kingdom_shows(player, "Standing 3/12")
    kingdom_shows(player, "Treasure 5/8")
    with gm.form("Adjust", "Save"):
        gm.fill({"Add to Chaos": 1})
    expect(player.now.locator(".total")).to_contain_text("+6")


def restart(server, gm, player):
    for person in (gm, player):
        person.tolerate(NETWORK_DOWN)
    server.stop()
    expect(player.page.locator("#connection")).to_contain_text("offline")
    server.start()
    gm.page.reload()
    step_is(gm, "Chaos Grows")
    kingdom_shows(gm, "Standing 3/12")


def grow_chaos_and_trouble(gm, player):
    # The affair, four for a noisy trip, and the GM's one.
    expect(gm.now.locator(".total")).to_contain_text("+6")
    gm.tap("Apply")
    chaos_is(player, 6)
    step_is(gm, "Complications")
    with gm.form("Roll", "Roll", gm.now):
        gm.real_dice("2")
    expect(player.now).to_contain_text("Something's Missing")
    gm.tap("Apply")
    step_is(player, "Free Time")


def spend_free_time(gm, player):
    expect(player.now).to_contain_text("2 actions left")
    with player.form("Indulge", "Roll"):
        player.real_dice("3 1")
    gm.sees_stress("Wren", 1)
    with player.form("Calm The Wilds", "Roll"):
        player.real_dice("6 2")
    chaos_is(gm, 3)
    expect(player.now).to_contain_text("0 actions left")

    player.tap("Buy an action for 1 Treasure")
    kingdom_shows(gm, "Treasure 4/8")
    with player.form("Train", "Train") as form:
        form.get_by_label("Insight").check()
    expect(gm.entry("Wren trains Insight")).to_be_visible()

    player.tab("Play")
    player.page.get_by_text("More clocks").click()
    with player.form("New project", "Start the clock"):
        player.fill({"Name": "Build the glasshouse"})
    player.tab("Now")
    for opener, faces in (("Project work", "5 2"), ("Reach Out", "6 6")):
        gm.tap("actions: one more")
        expect(player.now).to_contain_text("1 action left")
        with player.form(opener, "Roll") as form:
            form.get_by_label("Action", exact=True).select_option("flash")
            player.real_dice(faces)
        expect(gm.now).to_contain_text("0 actions left")
    expect(gm.clock("Build the glasshouse")).to_contain_text("2/4")
    expect(gm.entry("Wren reaches out")).to_contain_text("The clock")
    gm.tap("End Free Time")


def wind_down(gm, player):
    expect(player.now.locator(".prompt")).to_have_text(re.compile(r"\w"))
    player.tap("Heart", player.now)
    expect(gm.now).to_contain_text("Wren: Heart")
    gm.tap("Apply")
    expect(player.entry("Winding Down is applied")).to_contain_text("Heart XP +1")
    expect(player.now).to_contain_text("Between affairs")

    player.tab("Play")
    player.tap("Wren", player.princess("Wren"))
    # Heart: her Specialty and the talk. Prowess: the Desperate roll. Insight: training.
    for track, marked in (("heart", 2), ("prowess", 1), ("insight", 1), ("resolve", 0)):
        expect(player.page.locator(f".track.{track}")).to_contain_text(f" {marked}/")
    player.tap("Story")
    player.tap("Chronicle")
    expect(player.entry("Winding Down is applied")).to_be_visible()
    assert "The queen wakes" not in player.page.content()
