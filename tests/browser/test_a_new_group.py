"""A GM and two phones, from an empty site to Free Time that is finished next week."""

import pytest
from playwright.sync_api import expect

from tests.browser.founding_steps import found_together
from tests.browser.person import LAPTOP, PHONE, SMALL_PHONE
from tests.browser.princess_steps import join, take_ready_made
from tests.browser.server import serving
from tests.browser.test_first_evening import sign_up

AFFAIR = "The Bridge That Went for a Walk"


@pytest.fixture
def server(chromium_path, tmp_path):
    """A site that nobody has used."""
    with serving(tmp_path) as running:
        yield running


def test_a_new_group_founds_plays_reads_its_recap_and_comes_back(server, arrive):
    gm, pia, tam = arrive(LAPTOP), arrive(PHONE), arrive(SMALL_PHONE)
    gather(server, gm, pia, tam)
    found_together(gm, pia, tam)
    take_ready_made(pia)
    tam.tap("Create your princess")
    tam.page.get_by_role("button", name="Play ").last.click()
    expect(tam.page.locator(".own")).to_be_visible()
    play_the_first_outing(gm, pia)
    end_the_evening(gm)

    tam.tap("Story")
    tam.page.get_by_role("link", name="Game session 1").first.click()
    for told in (AFFAIR, "The Admiral", "Win back the hat"):
        expect(tam.page.locator("#recap")).to_contain_text(told, ignore_case=True)

    finish_free_time_next_week(pia)


def gather(server, gm, *players):
    sign_up(gm, server.setup_link, "gwen", "Become the admin")
    gm.fill({"Campaign name": "The Lanternfall Tales"})
    gm.tap("Start it, as its GM")
    gm.page.locator("#first-tasks .is-next a").click()
    with gm.form("Invite people", "Make the link"):
        pass
    link = gm.page.get_by_label("Invitation link").input_value()
    for player, name in zip(players, ("pia", "tam"), strict=True):
        join(player, link, name)
    gm.tap("Table")
    gm.is_live()


def play_the_first_outing(gm, player):
    gm.tap("Prep")
    gm.tap("Affairs ready to run")
    gm.tap("Prepare it", gm.page.locator("#ready-first-outing"))
    expect(gm.page.locator("h1")).to_contain_text(AFFAIR)
    gm.tap("Begin")
    gm.tap("Begin", gm.dialog)
    gm.tap("Start: Where the bridge was")
    gm.tap("Next: The geese have taken the lane")
    expect(player.page.locator("#scene")).to_contain_text("The Admiral")
    with player.form("Flash 2", "Roll") as form:
        player.real_dice("6 6")
        form.get_by_text("Other terms, goal, clock").click()
        form.locator('[name="goal"]').fill("Win back the hat")
    expect(gm.entry("rolls Flash")).to_be_visible()
    gm.tap("End the affair")
    gm.tap("End it", gm.dialog)
    gm.tap("Leave it out", gm.question)


def end_the_evening(gm):
    gm.tap("Apply all three")
    expect(gm.now.get_by_role("heading", name="Free Time")).to_be_visible()
    gm.tap("Advancement")
    gm.tap("End game session 1")
    # It asks about each thing that the evening has left undone.
    recap = gm.page.locator("#recap")
    go_ahead = gm.question.locator("button.primary")
    while True:
        expect(recap.or_(go_ahead.locator("visible=true")).first).to_be_visible()
        if recap.is_visible():
            break
        with gm.page.expect_response(lambda response: response.request.method == "POST"):
            go_ahead.click()
        gm.page.wait_for_load_state()


def finish_free_time_next_week(player):
    player.page.goto("/")
    expect(player.page.locator("main")).to_contain_text("Free Time")
    player.page.get_by_role("link", name="The Lanternfall Tales").first.click()
    player.is_live()
    player.page.locator(".bell").tap()
    player.is_live()
    for attribute in ("Insight", "Resolve"):
        with player.form("Train", "Train") as form:
            form.get_by_label(attribute).check()
    expect(player.page.locator("#todos")).not_to_contain_text("Free Time")
