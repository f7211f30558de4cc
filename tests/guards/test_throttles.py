from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.models import Invitation
from campaigns.web import rate_limit
from pw_site.accounts.models import Strike
from tests.api.bot import Bot
from tests.factories import PASSWORD, ClockFactory, UserFactory
from tests.table import Browser, fresh

pytestmark = pytest.mark.django_db


def log_in(name, password=PASSWORD, address="192.0.2.1", path="/accounts/login/"):
    return Client(REMOTE_ADDR=address).post(path, {"username": name, "password": password})


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_ten_wrong_passwords_stop_that_name_at_that_address_for_a_while(path):
    UserFactory(username="wren", is_staff=True)
    assert [log_in("wren", "guess", path=path).status_code for _ in range(10)] == [200] * 9 + [429]
    assert "Wait 15 minutes" in log_in("wren", path=path).text
    assert log_in("WREN").status_code == 429
    assert log_in(UserFactory().username).status_code == 302
    assert log_in("wren", address="192.0.2.2").status_code == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert log_in("wren", path=path).status_code == 302


def test_one_households_ipv6_addresses_count_as_one():
    statuses = [log_in("wren", "guess", f"2001:db8::{number}").status_code for number in range(10)]
    assert statuses[-1] == 429


@pytest.mark.parametrize("path", ["/join/{}/", "/setup/{}/", "/accounts/reset/1/{}/"])
def test_twenty_wrong_links_stop_all_links_at_that_address_for_a_while(client, campaign, path):
    right = Invitation.objects.create(campaign=campaign).get_absolute_url()
    assert {client.get(path.format(number)).status_code for number in range(20)} == {404}
    assert client.get(right).status_code == 429
    assert client.get(right, REMOTE_ADDR="192.0.2.2").status_code == 200
    Strike.objects.update(expires_at=timezone.now())
    assert client.get(right).status_code == 200


def test_reloading_a_stale_link_is_not_guessing(client):
    assert {client.get("/join/stale/").status_code for _ in range(25)} == {404}


def test_a_borrowed_phone_cannot_keep_guessing_the_password(player):
    browser = Browser(player)
    for _ in range(10):
        browser.post("/accounts/", {"old_password": "guess"})
    assert browser.post("/accounts/delete/", {"old_password": PASSWORD}).status_code == 429


def test_pages_and_the_api_share_a_members_moves_per_minute(settings, monkeypatch, gm, player):
    settings.MOVES_PER_MINUTE = 2
    clock, browser, bot = ClockFactory(campaign=gm.campaign, segments=8), Browser(gm), Bot(gm)
    assert browser.send("tick_clock", clock, delta=1).status_code == 204
    assert bot.post(f"clocks/{clock.ref}/tick", delta=1).status_code == 200
    page, call = browser.send("tick_clock", clock, delta=1), bot.post(f"clocks/{clock.ref}/tick", delta=1)
    assert (page.status_code, call.status_code, fresh(clock).filled) == (429, 429, 2)
    assert "2 moves a minute" in page.text
    assert 0 < int(call["Retry-After"]) <= 60
    assert Bot(player).post("fortune-roll", pool=1).status_code == 200
    later = rate_limit.monotonic() + 60
    monkeypatch.setattr(rate_limit, "monotonic", lambda: later)
    monkeypatch.setattr(rate_limit, "_recent", dict(rate_limit._recent))
    assert browser.send("tick_clock", clock, delta=1).status_code == 204


def test_no_throttle_costs_a_page_or_a_move_a_query(gm):
    clock, browser = ClockFactory(campaign=gm.campaign), Browser(gm)
    with CaptureQueriesContext(connection) as queries:
        browser.open("people")
        browser.send("tick_clock", clock, delta=1)
    assert [each["sql"] for each in queries if "axes_" in each["sql"] or "_strike" in each["sql"]] == []
