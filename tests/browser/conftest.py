"""Chromium against a real server. A test asks for `gm` and `player`, or seats people with `arrive`."""

import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import LAPTOP, PHONE, Person
from tests.browser.seating import seat_a_group
from tests.browser.server import serving

PATIENCE_MS = 15_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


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
            args=["--disable-background-networking", "--disable-component-update"],
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(chromium_path, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def arrive(chromium, server):
    """`arrive(device, seat)` is a person at the table, logged in. With no seat she is a stranger."""
    people = []

    def person(device, seat=None):
        context = chromium.new_context(base_url=server.url, **device)
        context.set_default_timeout(PATIENCE_MS)
        people.append(someone := Person(context))
        if seat:
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": seat.session, "url": server.url}
            context.add_cookies([cookie])
            someone.visit(seat.table)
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
    """She holds Wren."""
    return arrive(PHONE, group.wren)
