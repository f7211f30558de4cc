"""The other two engines. `PW_TEST_SCREENSHOTS=FOLDER` keeps a picture of each page there, to look at."""

import os
from pathlib import Path

import pytest
from django.test import Client
from playwright.sync_api import expect

from campaigns.models.maps import Map
from princesses.models import Princess
from pw_site.accounts.models import User
from tests import databases
from tests.browser.server import serving
from tests.browser.test_founding_together import seat_a_new_group

PHONE = (390, 800)
LAPTOP = (1280, 800)
FAULTS = """
const faults = [];
const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth);
if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
if (shown(".pips.tappable").some((row) => row.offsetHeight > 100)) faults.push("pips take over two rows");
if (shown("a.rule").some((link) => getComputedStyle(link).textDecorationStyle !== "dotted")) {
    faults.push("a rule's link looks like text");
}
if (shown("img").some((image) => image.complete && !image.naturalWidth)) faults.push("a picture is broken");
return faults"""


def pages_to_look_at():
    """By name: who opens it, its path, and something that it must show."""
    sessions = {}
    for name in ("gm", "player1"):
        client = Client()
        client.force_login(User.objects.get(username=name))
        sessions[name] = client.session.session_key
    princess = Princess.objects.get(holder__user__username="player1")
    founder, *_ = seat_a_new_group()
    return {
        "table": (sessions["gm"], "/c/demo/", ".clock .pips"),
        "map": (sessions["gm"], Map.objects.earliest("pk").get_absolute_url(), ".map-pin"),
        "sheet": (sessions["player1"], princess.get_absolute_url(), "a.rule"),
        "kingdom": (sessions["player1"], princess.kingdom.get_absolute_url(), "svg.scenery"),
        "story": (sessions["player1"], "/c/demo/story/", ".chapters img"),
        "founding": (founder.session, founder.table, "#founding h2"),
    }


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("demo"), databases.DEMO) as running:
        yield running


@pytest.fixture(scope="module")
def pages(server):
    return server.run(pages_to_look_at)


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def browser(engine, tmp_path_factory):
    # Imported here, so that a run without the sweeps does not wait for the two drivers to load.
    from tests.browser import other_engines

    with getattr(other_engines, engine)(tmp_path_factory.mktemp(engine)) as started:
        yield started


@pytest.fixture
def photograph(browser, engine):
    def save(name):
        if folder := os.environ.get("PW_TEST_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            browser.save_screenshot(Path(folder, f"{engine}-{name}.png"))

    return save


@pytest.fixture
def phone(browser, server, group):
    """Wren's player, at the table."""
    browser.log_in(server, group.wren.session)
    browser.resize(*PHONE)
    browser.visit(server.url + group.wren.table)
    return browser


def test_a_roll_reaches_the_gm_and_her_clock_comes_back(phone, gm, photograph):
    phone.tap("a.action", "Flash")
    phone.sees("#dialog .forecast", "2 dice")
    photograph("roll-390")
    phone.tap("#dialog .fold > summary", "real dice")
    phone.sees("#dialog input[inputmode=numeric][type=text]").send_keys("6 3")
    phone.tap("#dialog button.primary", "Roll")
    phone.sees_no("#dialog")
    phone.sees("#latest-roll .outcome.success")
    expect(gm.entry("Wren").locator(".outcome.success")).to_be_visible()

    gm.start_clock("Alarm")
    phone.sees(".clock", "Alarm")

    phone.tap(".pips button", "Stress 3")
    gm.sees_stress("Wren", 3)


def test_a_dialog_follows_its_choices_and_closes(phone, photograph):
    phone.resize(*LAPTOP)
    phone.tap("a.action", "Flash")
    phone.sees("#dialog .forecast", "2 dice")
    photograph("roll-1280")
    phone.tap("#dialog .fold > summary", "Other terms")
    phone.tap("#dialog .chip", "Desperate")
    phone.sees("#dialog .forecast", "Desperate")
    phone.tap("#dialog [data-close]")
    phone.sees_no("#dialog")


def test_the_main_pages_hold_together_on_a_phone_and_a_laptop(browser, server, pages, photograph):
    faults = []
    logged_in = None
    for name, (session, path, landmark) in pages.items():
        if session != logged_in:
            browser.log_in(server, session)
            logged_in = session
        browser.visit(server.url + path)
        for width, height in (PHONE, LAPTOP):
            browser.resize(width, height)
            browser.sees(landmark)
            photograph(f"{name}-{width}")
            faults += [f"{name} at {width} px: {each}" for each in browser.run(FAULTS)]
    assert faults == []
