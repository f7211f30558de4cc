"""A real server with a real campaign, among slow readers and on a disk with no room."""

import os
import socket
import sys
from contextlib import ExitStack, contextmanager

import httpx
import psutil
import pytest
from django.db import connection
from django.urls import reverse

from campaigns import picture_files
from campaigns.journal.moves import write_entry
from campaigns.models import Campaign, JournalEntry, Picture, Role
from campaigns.pictures import ShrunkPicture
from pw_site.environment import POSTGRES_CONNECTIONS
from tests.browser.seating import seat_a_group
from tests.browser.server import serving
from tests.table import play

pytestmark = pytest.mark.sweep

MEGABYTE = 1024 * 1024
CSRF = "a" * 32


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("machine")) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def group(site):
    return site.run(seat_a_group)


@pytest.fixture
def gm(site, group):
    cookies = {"sessionid": group.gm.session, "csrftoken": CSRF}
    headers = {"X-CSRFToken": CSRF}
    with httpx.Client(
        base_url=site.url, cookies=cookies, headers=headers, timeout=60, trust_env=False
    ) as http:
        yield http


def say(gm, group, text):
    return gm.post(f"{group.gm.table}talk/", data={"text": text}, headers={"HX-Request": "true"})


@contextmanager
def no_room(site):
    """No file of the server's can grow past a size that only its log is under."""
    process = psutil.Process(site.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (8192, limits[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, limits)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a running process.")
def test_a_full_disk_is_named_and_play_goes_on_when_there_is_room(site, group, gm):
    with no_room(site):
        refusals = [
            gm.get("/healthz"),
            gm.post("/campaigns/import/", files={"file": bytes(5 * MEGABYTE)}),
        ]
        if connection.vendor == "sqlite":
            refusals.append(say(gm, group, "Lost words"))
        assert gm.get(group.gm.table).status_code == 200
    for response in refusals:
        assert response.status_code == 503
        assert " is full" in response.text
        assert "The host should free some space" in response.text
    assert "The host should free some space" in site.log.read_text()

    assert say(gm, group, "Kept words").status_code == 204
    assert gm.get("/healthz").status_code == 200
    table = gm.get(group.gm.table).text
    assert ("Kept words" in table, "Lost words" in table) == (True, False)


def add_a_heavy_picture(slug):
    """Returns its path. It is more than a connection's buffers hold."""
    campaign = Campaign.objects.get(slug=slug)
    play(campaign.member_set.get(role=Role.GM), write_entry, "The coast", "place")
    digest = picture_files.keep(campaign, ShrunkPicture(os.urandom(6 * MEGABYTE), b"", b"face", 1, 1))
    entry = JournalEntry.objects.get(campaign=campaign)
    return Picture.objects.create(campaign=campaign, entry=entry, data=digest, width=1, height=1).full_url


@pytest.mark.parametrize("kind", ["export_campaign", "export_notes", "picture"])
def test_more_stalled_downloads_than_connections_hold_up_nobody(site, group, gm, kind):
    picture = site.run(add_a_heavy_picture, group.slug)
    path = picture if kind == "picture" else reverse(kind, args=[group.slug])
    request = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: sessionid={group.gm.session}\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(POSTGRES_CONNECTIONS + 1):
            reader = stack.enter_context(socket.socket())
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.settimeout(60)
            reader.connect(("127.0.0.1", site.port))
            reader.sendall(request.encode())
            assert reader.recv(12) == b"HTTP/1.1 200"
        assert say(gm, group, "Still here").status_code == 204
        assert "Still here" in gm.get(group.gm.table).text
        assert len(gm.get(path).content) >= 6 * MEGABYTE
