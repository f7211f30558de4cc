import logging
import socket
import tomllib

import pytest
from django.utils import timezone

from pw_site.discord.models import Webhook
from tests.discord.conftest import connect, fortune, send
from tests.discord.mock import HANG, TOKEN
from tests.factories import MemberFactory
from tests.site.server import ROOT
from tests.table import Browser, told


@pytest.fixture(autouse=True)
def _two_rolls(gm, connected, caplog):
    caplog.set_level(logging.DEBUG)
    connected("rolls")
    fortune(gm, "One")
    fortune(gm, "Two")
    yield
    assert not [record for record in caplog.get_records("call") if TOKEN in record.getMessage()]


def rolls(discord):
    return [content.split()[1] for content in discord.contents]


def waited_out():
    """Skips the wait, and returns how long it was."""
    seconds = (Webhook.objects.earliest("pk").not_before - timezone.now()).total_seconds()
    Webhook.objects.update(not_before=timezone.now())
    return pytest.approx(seconds, abs=0.9)


@pytest.mark.parametrize("status", [500, 503, 403, 429, 307, HANG])
def test_a_failure_backs_off_and_loses_nothing(discord, status, settings, gm):
    settings.DISCORD_TIMEOUT = 0.2 if status == HANG else 10
    for seconds in (2, 4, 8):
        discord.answer(status, Location=f"{discord.origin}/api/webhooks/elsewhere")
        send()
        send()
        assert waited_out() == seconds
    assert (len(discord.paths), discord.posted) == (3, [])
    assert "Messages are kept" in Browser(gm).open("discord").text
    settings.DISCORD_TIMEOUT = 10
    send()
    assert (rolls(discord), Webhook.objects.get().trouble) == (["One", "Two"], "")


@pytest.mark.parametrize(
    ("body", "headers"), [({"retry_after": 64.5}, {}), ("busy", {"Retry_After": "64.5"})]
)
def test_a_429_is_waited_out(discord, body, headers):
    discord.answer(429, body, **headers)
    send()
    send()
    assert (len(discord.paths), waited_out()) == (1, 64.5)
    send()
    assert rolls(discord) == ["One", "Two"]


def test_a_global_429_holds_every_campaign(discord):
    connect(MemberFactory(role="gm"), "rolls", number="9" * 18)
    discord.answer(429, {"retry_after": 30, "global": True})
    send()
    assert len(discord.paths) == 1


def test_it_pauses_when_discord_says_that_the_next_post_would_be_refused(discord):
    discord.answer(200, X_RateLimit_Remaining="0", X_RateLimit_Reset_After="20")
    send()
    assert (rolls(discord), waited_out()) == (["One"], 20)


def test_a_rejected_message_is_left_out(discord, gm):
    discord.answer(400)
    send()
    assert "error 400" in Browser(gm).open("discord").text
    waited_out()
    send()
    assert rolls(discord) == ["Two"]


@pytest.mark.parametrize("status", [401, 404])
def test_a_deleted_webhook_stops_it_and_the_gm_is_told(discord, status, gm, player):
    discord.answer(status)
    send()
    send()
    assert (len(discord.paths), Webhook.objects.get().token) == (1, "")
    assert (told(gm).count("has stopped"), told(player).count("has stopped")) == (1, 0)
    assert "no longer knows this webhook" in Browser(gm).open("discord").text
    connect(gm, "rolls")
    send()
    assert len(discord.posted) == 1


@pytest.mark.parametrize(
    ("status", "code", "fix"),
    [
        (400, 220001, "?thread_id= and that post's ID"),
        (403, 160005, "Open it again in Discord"),
        (400, 50083, "Open it again in Discord"),
        (404, 10003, "the right ID after ?thread_id="),
        (403, 50013, "an ordinary text channel"),
    ],
)
def test_a_channel_that_takes_nothing_stops_it_and_the_gm_is_told_the_fix(discord, status, code, fix, gm):
    discord.answer(status, {"code": code})
    send()
    waited_out()
    send()
    assert len(discord.paths) == 1
    assert fix in told(gm)
    assert fix in Webhook.objects.get().trouble


def test_a_firewall_is_given_up_on_after_half_an_hour_of_its_own_refusals(discord, gm):
    for status in [503] * 3 + [403] * 14:
        assert "has stopped" not in told(gm)
        discord.answer(status)
        send()
        waited_out()
    send()
    assert (len(discord.paths), discord.posted) == (17, [])
    assert "check the firewall" in told(gm)


def test_a_message_that_the_servers_filter_stops_is_left_out(discord):
    discord.answer(403, {"code": 200000})
    send()
    waited_out()
    send()
    assert rolls(discord) == ["Two"]


def test_it_names_itself_as_discord_asks(discord, settings):
    settings.SITE_URL = "https://play.example.org"
    send()
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert f"DiscordBot (https://play.example.org, {release}) pw-site" in discord.user_agents


def test_the_mock_says_nothing_of_a_post_that_is_cut_short(discord, capsys):
    with socket.create_connection(discord.server_address) as sender:
        sender.sendall(b'POST /api/v10/webhooks/1/x HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"content')
        sender.shutdown(socket.SHUT_WR)
        assert sender.recv(1) == b""
    assert (capsys.readouterr().err, discord.paths) == ("", [])
