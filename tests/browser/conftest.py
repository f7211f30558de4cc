"""Chromium against a real server. A test asks for `gm` and `player`, or seats people with `arrive`.

The tests share one browser and one server, and each has a campaign of its own. All of them are sweeps.
"""

import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import LAPTOP, PHONE, Person
from tests.browser.seating import seat_a_group
from tests.browser.server import serving

# Every wait ends as soon as its condition holds, so only a failing test pays for this.
# A busy machine needs it.
PATIENCE_MS = int(os.environ.get("PW_TEST_PATIENCE_MS", 60_000))
expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)
            item.add_marker(pytest.mark.sweep)


@pytest.fixture(scope="session")
def chromium_path():
    # The headless shell is the same engine, and opens a page for a third of the work.
    for name in ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail("CI must run the browser tests, and Chromium is not on the PATH.")
    pytest.skip("Chromium is not on the PATH.")


@pytest.fixture(scope="package")
def chromium(chromium_path):
    # Django's ORM refuses to work while Playwright's event loop runs. At package scope the loop
    # ends before any other test begins, in whatever order they come.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path,
            args=["--disable-background-networking", "--disable-component-update", "--disable-gpu"],
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(chromium_path, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def arrive(chromium, server):
    """`arrive(device, seat)` is someone who is logged in and has opened the table, or the path `at`.

    With no seat it is a stranger, who has opened nothing yet.
    """
    people = []

    def person(device, seat=None, at=None):
        context = chromium.new_context(base_url=server.url, **device)
        context.set_default_timeout(PATIENCE_MS)
        someone = Person(context)
        people.append(someone)
        if seat:
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": seat.session, "url": server.url}
            context.add_cookies([cookie])
            someone.visit(at or seat.table)
        return someone

    yield person
    for someone in people:
        someone.context.close()
    assert [text for someone in people for text in someone.complaints()] == []


@pytest.fixture
def group(server):
    return server.run(seat_a_group)


@pytest.fixture
def gm(arrive, group):
    return arrive(LAPTOP, group.gm)


@pytest.fixture
def player(arrive, group):
    """Wren's player."""
    return arrive(PHONE, group.wren)
