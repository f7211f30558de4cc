"""A real server on loopback, asked in the awkward ways that real clients and proxies ask."""

import hashlib
import json
import os
import select
import shutil
import socket
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import quote

import pytest
from django.db import connection as database

from pw_site.body_limit import MEGABYTE
from pw_site.environment import POSTGRES_CONNECTIONS, REQUEST_THREADS
from pw_site.line import MOST_OF_A_KIND
from tests import databases
from tests.browser.server import serving
from tests.serving.urls import PART

PATIENCE = 60
# More than there are threads or connections.
CROWD = POSTGRES_CONNECTIONS + 2
ENDLESS = 10**9


@contextmanager
def probed_site(folder):
    (folder / "events").touch()
    with serving(folder, settings="tests.serving.settings") as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with probed_site(tmp_path_factory.mktemp("gateway")) as server:
        yield server


@pytest.fixture
def connect():
    with ExitStack() as stack:
        yield lambda site: stack.enter_context(
            closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE))
        )


def begin(connection, method, path, headers=(), body=None):
    """Send just this, whatever the headers promise."""
    connection.putrequest(method, path)
    for name, value in headers:
        connection.putheader(name, value)
    connection.endheaders(body)
    return connection


def echoed(connection, path="/echo/page", headers=()):
    return json.load(begin(connection, "GET", path, headers).getresponse())


def first_answer(connections):
    """Takes the connection that it came on out of the list."""
    ready, _, _ = select.select([connection.sock for connection in connections], [], [], PATIENCE)
    [connection] = [each for each in connections if each.sock in ready]
    connections.remove(connection)
    return connection.getresponse()


def times_noted(site, event):
    return (site.folder / "events").read_text().splitlines().count(event)


def wait_until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_path_and_a_query_keep_their_letters(site, connect):
    seen = echoed(connect(site), f"/echo/{quote('Zoë/🌸 100%')}?name={quote('Zoë')}")
    assert (seen["path"], seen["query"]) == ("Zoë/🌸 100%", {"name": "Zoë"})


@pytest.mark.parametrize("path", ["/c/%FF/nowhere", "/nowhere%00", "/static/%FF", "/static/nowhere.css"])
def test_a_path_that_is_no_text_or_no_file_is_not_found(site, connect, path):
    assert begin(connect(site), "GET", path).getresponse().status == 404


@pytest.mark.parametrize("charset", ["utf-7", "hex", "idna"])
def test_an_odd_charset_is_refused(site, connect, charset):
    headers = [("Content-Type", f"text/plain; charset={charset}")]
    assert begin(connect(site), "GET", "/echo/page?name=%C3", headers).getresponse().status == 400


def test_the_client_is_the_connection_or_whom_the_proxy_names(site, connect):
    direct = echoed(connect(site))
    assert (direct["address"], direct["scheme"]) == ("127.0.0.1", "http")
    proxied = echoed(
        connect(site), headers=[("X-Forwarded-For", "192.0.2.7"), ("X-Forwarded-Proto", "https")]
    )
    assert (proxied["address"], proxied["scheme"]) == ("192.0.2.7", "https")


def test_a_header_with_underscores_cannot_pass_for_the_proxys(site, connect):
    seen = echoed(connect(site), headers=[("X_Forwarded_Proto", "https"), ("X-Forwarded-Proto", "http")])
    assert seen["headers"]["X-Forwarded-Proto"] == "http"


def test_several_cookies_travel_each_way(site, connect):
    response = begin(connect(site), "GET", "/echo/page", [("Cookie", "a=1"), ("Cookie", "b=2")]).getresponse()
    assert json.load(response)["cookies"] == {"a": "1", "b": "2"}
    assert response.headers.get_all("Set-Cookie") == ["first=1; Path=/", "second=2; Path=/"]


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize("size", [10, 3 * MEGABYTE])
def test_a_body_arrives_whole(site, connect, size, is_chunked):
    body, connection = os.urandom(size), connect(site)
    connection.request("POST", "/echo/body", iter([body[:5], body[5:]]) if is_chunked else body)
    assert json.load(connection.getresponse())["body"] == hashlib.sha256(body).hexdigest()


def test_a_body_over_the_limit_is_refused_before_it_ends(site, connect):
    size = 4 * MEGABYTE + 1
    declared = begin(connect(site), "POST", "/echo/large", [("Content-Length", size)])
    chunk = b"%x\r\n%b\r\n" % (size, bytes(size))
    chunked = begin(connect(site), "POST", "/echo/large", [("Transfer-Encoding", "chunked")], chunk)
    assert declared.getresponse().status == chunked.getresponse().status == 413
    assert times_noted(site, "echo large") == 0


def test_half_a_body_never_reaches_a_view(site, connect):
    connection = begin(connect(site), "POST", "/echo/half", [("Content-Length", 10)], b"12345")
    connection.sock.shutdown(socket.SHUT_WR)
    assert connection.sock.recv(1) == b""
    echoed(connect(site))
    assert times_noted(site, "echo half") == 0


def test_head_has_no_body_and_leaves_the_connection_usable(site, connect):
    connection = connect(site)
    for path in ("/static/css/base.css", "/accounts/login/", "/download/head/5"):
        response = begin(connection, "HEAD", path).getresponse()
        assert (response.status, response.read()) == (200, b"")
    assert echoed(connection)["path"] == "page"


def test_a_long_download_arrives_whole(site, connect):
    assert begin(connect(site), "GET", "/download/whole/30").getresponse().read() == PART * 30


def test_slow_uploaders_hold_up_nobody(site, connect):
    slow = [begin(connect(site), "POST", "/echo/slow", [("Content-Length", 2)], b"a") for _ in range(CROWD)]
    assert begin(connect(site), "POST", "/echo/quick").getresponse().status == 200
    for connection in slow:
        connection.send(b"b")
        assert json.load(connection.getresponse())["body"] == hashlib.sha256(b"ab").hexdigest()


def test_downloaders_that_do_not_read_hold_up_nobody_and_their_downloads_end_when_they_leave(site, connect):
    slow = [begin(connect(site), "GET", f"/download/slow/{ENDLESS}") for _ in range(CROWD)]
    wait_until(lambda: times_noted(site, "began slow") == CROWD)
    assert echoed(connect(site))["path"] == "page"
    assert times_noted(site, "ended slow") == 0
    for connection in slow:
        connection.close()
    wait_until(lambda: times_noted(site, "ended slow") == CROWD)


def test_pages_load_while_many_writes_wait(site, connect):
    writes = [begin(connect(site), "POST", "/hold/writes") for _ in range(CROWD)]
    try:
        wait_until(lambda: times_noted(site, "holding writes") >= REQUEST_THREADS - 2)
        assert echoed(connect(site))["path"] == "page"
    finally:
        (site.folder / "writes").touch()
    assert [connection.getresponse().status for connection in writes] == [200] * CROWD


def test_a_full_line_turns_readers_away_and_still_serves_moves_scripts_and_the_health_check(site, connect):
    refresh = [("PW-Topics", "log")]
    held = [begin(connect(site), "GET", "/hold/reads") for _ in range(MOST_OF_A_KIND)]
    try:
        wait_until(lambda: times_noted(site, "holding reads") == MOST_OF_A_KIND)
        refreshes = [begin(connect(site), "GET", "/echo/refresh", refresh) for _ in range(3)]
        pages = [begin(connect(site), "GET", "/echo/page") for _ in range(41)]
        fragment, page = first_answer(refreshes), first_answer(pages)
        assert (fragment.status, fragment.headers["Retry-After"]) == (503, "2")
        assert fragment.read().startswith(b'<p class="error"')
        assert (page.status, page.headers["Refresh"]) == (503, "5")
        assert b"This page will try again by itself" in page.read()
        for method, path in (("POST", "/echo/move"), ("GET", "/static/js/site.js"), ("GET", "/healthz")):
            assert begin(connect(site), method, path).getresponse().status == 200
    finally:
        (site.folder / "reads").touch()
    assert {connection.getresponse().status for connection in held + refreshes + pages} == {200}


def test_a_reader_that_leaves_the_line_costs_no_work(site, connect):
    held = [begin(connect(site), "GET", "/hold/others") for _ in range(MOST_OF_A_KIND)]
    try:
        wait_until(lambda: times_noted(site, "holding others") == MOST_OF_A_KIND)
        leaver = begin(connect(site), "GET", "/echo/left")
        leaver.sock.shutdown(socket.SHUT_WR)
        assert leaver.sock.recv(1) == b""
    finally:
        (site.folder / "others").touch()
    assert {connection.getresponse().status for connection in held} == {200}
    echoed(connect(site))
    assert times_noted(site, "echo left") == 0


def test_a_crowd_shares_a_few_threads_and_only_sqlite_keeps_their_connections(site, connect):
    crowd = [begin(connect(site), "GET", "/echo/crowd") for _ in range(4 * REQUEST_THREADS)]
    seen = [json.load(connection.getresponse()) for connection in crowd]
    assert len({each["thread"] for each in seen}) <= REQUEST_THREADS
    if database.vendor == "sqlite":
        assert sum(not each["is_connection_reused"] for each in seen) <= REQUEST_THREADS


def is_listening(site):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", site.port)) == 0


def test_stopping_lets_a_request_finish_and_leaves_its_write_in_sqlites_own_file(tmp_path, connect):
    with probed_site(tmp_path) as site:
        under_way = begin(connect(site), "POST", "/hold/last")
        wait_until(lambda: times_noted(site, "holding last"))
        site.process.terminate()
        wait_until(lambda: not is_listening(site))
        (tmp_path / "last").touch()
        assert under_way.getresponse().read() == b"done"
        site.process.wait(PATIENCE)
        if database.vendor == "sqlite":
            file = databases.SQLITE.name_in(site.environment["DATABASE_URL"])
            with closing(sqlite3.connect(shutil.copy(file, tmp_path / "copy"))) as copy:
                assert copy.execute("SELECT slug FROM campaigns_campaign").fetchall() == [("last",)]
