"""Every role's token against every address of the API."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import CampaignRow, Entry
from tests.access.table import LOGGED_IN
from tests.access.test_urls import ROUTES, ROWS, as_text
from tests.access.world import World
from tests.api.bot import Bot
from tests.factories import MemberFactory

BY_TOKEN = [row for row in ROWS if row.by_token]
IN_CAMPAIGN = [row for row in BY_TOKEN if "<slug:slug>" in ROUTES[row.name]]


def call(client, row, world, things=None):
    slug = [world.campaign.slug] if row in IN_CAMPAIGN else []
    path = reverse(row.name, args=[*slug, *(as_text((things or world).get(arg)) for arg in row.args)])
    if "GET" in row.methods:
        return client.get(path, row.data)
    return client.post(path, row.data, content_type="application/json")


def right_status(row, role):
    if role in row.who:
        return 200
    if role == "watcher" and "POST" in row.methods:
        return 403
    return 404 if role == "outsider" or row.secret or not row.who else 403


@pytest.mark.parametrize("row", BY_TOKEN, ids=str)
def test_who_may_call(row, rules):
    world = World()
    for arg in row.args:
        # Some things are made by a move, which must not count as the call's.
        world.get(arg)
    for role in LOGGED_IN:
        client, entries = Bot(getattr(world, role)).client, Entry.objects.count()
        response = call(client, row, world)
        assert response.status_code == right_status(row, role), (role, response.content)
        assert response["Content-Type"].startswith("application/json")
        assert response["Access-Control-Allow-Origin"] == "*"
        assert Entry.objects.count() - entries == (role in row.who and "POST" in row.methods)


@pytest.mark.parametrize("row", IN_CAMPAIGN, ids=str)
def test_a_login_or_a_lesser_token_is_not_enough(row, rules):
    world, elsewhere, logged_in = World(), World(), Client()
    logged_in.force_login(world.gm.user)
    MemberFactory(campaign=elsewhere.campaign, user=world.gm.user, role="gm")
    assert call(logged_in, row, world).status_code == 401
    assert call(Bot(world.gm, campaign=elsewhere.campaign).client, row, world).status_code == 404
    if any(isinstance(world.get(arg), CampaignRow) for arg in row.args):
        assert call(Bot(world.gm).client, row, world, elsewhere).status_code == 404
    if "POST" in row.methods:
        for access in ("read", "public"):
            assert call(Bot(world.gm, access).client, row, world).status_code == 403


@pytest.mark.parametrize("row", [row for row in IN_CAMPAIGN if "GET" in row.methods], ids=str)
def test_reading_again_writes_nothing(row, rules):
    world = World()
    client = Bot(world.gm).client
    call(client, row, world)
    with CaptureQueriesContext(connection) as queries:
        call(client, row, world)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
