"""Every role against every URL. The rows are in `tests/access/rows/`."""

import re
from collections import Counter
from copy import deepcopy

import pytest
from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from campaigns.models import CampaignRow, Entry
from tests.access import rows
from tests.access.table import ANYONE, LOGGED_IN, MEMBERS, PLAYERS
from tests.access.world import World
from tests.table import modules_in, session_of

ROWS = [row for module in modules_in(rows) for row in module.ROWS]


def routes(resolver, prefix="", namespace=""):
    for each in resolver.url_patterns:
        route = prefix + str(each.pattern)
        if not isinstance(each, URLResolver):
            yield namespace + (each.name or f"(unnamed) {route}"), route
        elif each.namespace != "admin":
            yield from routes(each, route, namespace + (f"{each.namespace}:" if each.namespace else ""))


ROUTES = dict(routes(get_resolver()))


def in_campaign(row):
    return "c/<slug:slug>/" in ROUTES[row.name]


def as_text(value):
    return getattr(value, "ref", value)


def path_of(row, world, args):
    slug = [world.campaign.slug] if in_campaign(row) else []
    return reverse(row.name, args=[*slug, *map(as_text, args)])


@pytest.fixture(scope="module")
def seated(django_db_setup, django_db_blocker):
    """Two empty campaigns, and a session for each role. Every test's own rows are rolled back."""
    with django_db_blocker.unblock(), transaction.atomic():
        world, elsewhere = World(), World()
        sessions = {role: session_of(getattr(world, role).user) for role in LOGGED_IN}
        for role in MEMBERS:
            getattr(elsewhere, role)
        yield world, elsewhere, sessions
        transaction.set_rollback(True)


# A new client would load the middleware again for its one request.
_HANDLER = Client().handler


def visit(session, method, path, data):
    """The response, its SQL writes, and whether it made a move. All of it is rolled back."""
    client, writes = Client(), []
    client.handler = _HANDLER
    if session:
        client.cookies[settings.SESSION_COOKIE_NAME] = session

    def note_writes(execute, sql, *more):
        if sql.lstrip().upper().startswith(("INSERT", "UPDATE", "DELETE")):
            writes.append(sql)
        return execute(sql, *more)

    with transaction.atomic(), connection.execute_wrapper(note_writes):
        response = client.get(path) if method == "GET" else client.post(path, data)
        transaction.set_rollback(True)
    moved = any(sql.startswith(f'INSERT INTO "{Entry._meta.db_table}"') for sql in writes)
    return response, writes, moved


def verdict(response):
    if response.status_code == 302 and response.url.startswith(reverse("login") + "?next="):
        return "log in"
    # 409 asks a question and 422 points at a field: both are past the door.
    return "allowed" if response.status_code in (200, 204, 302, 409, 422) else response.status_code


def right_verdicts(row, role, method):
    if role in row.who:
        return {"allowed" if method in row.methods else 405}
    if role == "anonymous":
        return {"log in"}
    if role == "outsider" and in_campaign(row):
        return {404}
    if method not in row.methods:
        return {403, 405}
    if row.secret:
        # A watcher may be turned away before anything is looked up.
        return {404} if role in PLAYERS else {403, 404}
    return {403}


def faults_of_page(response):
    if response.streaming or "text/html" not in response.get("Content-Type", "") or not response.content:
        return
    html = response.content.decode().strip()
    if not (html.startswith("<!DOCTYPE html>") and html.endswith("</html>")):
        yield "is not a whole page"
    ids = Counter(re.findall(r'<[^<>]*\sid="([^"]*)"', html))
    if repeated := [name for name, times in ids.items() if times > 1]:
        yield f"repeats the ids {repeated}"


def test_every_url_has_a_row():
    named = {row.name for row in ROWS}
    assert sorted(ROUTES.keys() - named) == [], "Add a row for each to a module in tests/access/rows/."
    assert sorted(named - ROUTES.keys()) == [], "These rows name no URL."


def test_a_visit_notices_writes_and_moves(seated, rules):
    world, _, sessions = deepcopy(seated)
    path = reverse("tick_clock", args=[world.campaign.slug, world.clock.ref])
    _, writes, moved = visit(sessions["gm"], "POST", path, {"delta": 1})
    assert writes
    assert moved


def test_no_two_urls_share_a_name():
    assert [name for name, times in Counter(n for n, _ in routes(get_resolver())).items() if times > 1] == []


@pytest.mark.sweep
@pytest.mark.parametrize("row", [row for row in ROWS if not row.by_token], ids=str)
def test_who_may_use(row, seated, rules, settings):
    settings.MOVES_PER_MINUTE = 1_000_000
    world, elsewhere, sessions = deepcopy(seated)
    faults = []
    for needed in row.needs:
        world.get(needed)
    args = [world.get(arg) for arg in row.args]
    data = {name: as_text(world.get(value)) for name, value in row.data.items()}
    path = path_of(row, world, args)

    for role in ANYONE:
        for method in ("GET", "POST"):
            response, writes, moved = visit(sessions.get(role), method, path, data)
            found, right = list(faults_of_page(response)), right_verdicts(row, role, method)
            if verdict(response) not in right:
                found.append(f"gave {verdict(response)} ({response.status_code}), not one of {right}")
            if method == "GET" and writes:
                found.append(f"wrote: {writes[0]}")
            if moved and role not in row.who:
                found.append("made a move")
            faults += [f"{method} as {role} {fault}" for fault in found]

    for place, arg in enumerate(args):
        if isinstance(arg, CampaignRow):
            # Belonging to both campaigns must not join them up.
            foreign = path_of(row, world, [*args[:place], elsewhere.get(row.args[place]), *args[place + 1 :]])
            elsewhere.campaign.member_set.get_or_create(user=world.gm.user, role="gm")
            for method in row.methods:
                status = visit(sessions[row.who[0]], method, foreign, data)[0].status_code
                if status != 404:
                    faults.append(f"{method} of another campaign's {row.args[place].name} gave {status}")
    assert not faults, "\n".join([path, *faults])


@pytest.mark.parametrize("role", MEMBERS)
def test_no_role_in_a_campaign_opens_the_site_admin(role, seated, rules):
    _, _, sessions = seated
    response, _, _ = visit(sessions[role], "GET", reverse("admin:index"), {})
    assert response.url.startswith(reverse("admin:login"))
