"""One page of each kind that the demo links to: on a small phone, and through axe-core in both themes."""

from pathlib import Path

import axe_playwright_python
import pytest
from django.conf import settings
from django.test import Client

from pw_site.accounts.models import User
from tests import databases
from tests.browser.person import SMALL_PHONE
from tests.browser.server import serving
from tests.factories import UserFactory
from tests.site.crawl import crawl

AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js").read_text()
SERIOUS = """async options => (await axe.run({...options, resultTypes: ["violations"]})).violations
    .filter(each => ["serious", "critical"].includes(each.impact))
    .map(each => `${each.id}: ${each.nodes[0].html.slice(0, 160)}`)"""
# Only colours differ between the themes.
THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
ADMIN = ["/admin/", "/admin/catalogue/ruleentry/", "/admin/catalogue/ruleentry/add/", "/admin/accounts/user/"]
LEAD_PAGES = {"table", "princess", "kingdom"}


def pages_by_account():
    """A later account gets only the kinds that no earlier one has, and the pages that differ most by role."""
    UserFactory(username="admin", is_staff=True, is_superuser=True)
    found = {}
    kinds = set()
    for name in ("gm", "player1", "watcher", "", "admin"):
        client = Client(SERVER_NAME="localhost")
        if name:
            client.force_login(User.objects.get(username=name))
        visits = [] if name == "admin" else crawl(client, of_a_kind=1)
        new = [v for v in visits if v.is_page and (v.kind not in kinds or v.kind[0] in LEAD_PAGES)]
        kinds |= {each.kind for each in new}
        paths = {"admin": ADMIN, "": ["/accounts/login/", "/nowhere/"]}.get(name, []) + [v.path for v in new]
        found[name] = (client.session.session_key if name else "", paths)
    return found


@pytest.fixture(scope="module")
def server(chromium_path, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("demo"), databases.DEMO) as running:
        yield running


@pytest.fixture(scope="module")
def pages(server):
    return server.run(pages_by_account)


@pytest.mark.parametrize("account", ["gm", "player1", "watcher", "", "admin"])
def test_no_page_scrolls_sideways_or_troubles_axe(server, pages, arrive, account):
    session, paths = pages[account]
    person = arrive(SMALL_PHONE)
    faults = []
    person.tolerate("status of 404")
    person.context.add_init_script(AXE)
    person.context.set_extra_http_headers({"PW-Unfolded": "*"})
    if session:
        person.context.add_cookies(
            [{"name": settings.SESSION_COOKIE_NAME, "value": session, "url": server.url}]
        )
    assert paths
    for path in paths:
        person.page.goto(path)
        # What waits behind a disclosure, or in another of the table's panels, counts too.
        person.page.evaluate("""() => {
            document.querySelectorAll("main details:not(.menu)").forEach(each => each.open = true);
            document.querySelectorAll("[class^=panel-]").forEach(each => each.style.display = "block");
        }""")
        if person.scrolls_sideways():
            faults.append(f"{path} scrolls sideways")
        for theme, options in THEMES.items():
            person.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            person.page.evaluate("document.getAnimations().forEach(each => each.finish())")
            faults += [f"{path} ({theme}) {each}" for each in person.page.evaluate(SERIOUS, options)]
    assert not faults, "\n".join(faults)
