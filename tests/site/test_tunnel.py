"""`serve --tunnel`, behind a mock that forwards as cloudflared, ngrok and Tailscale Funnel do."""

import re
import threading
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.factories import PASSWORD
from tests.site.server import PATIENCE, QUICK_LOGINS, Site, Visitor, prepared, serving

pytestmark = pytest.mark.sweep

NAME = "four-odd-words.tunnel.example"
URL = f"https://{NAME}"


class Forwarder(BaseHTTPRequestHandler):
    """Keeps the Host header, and adds the visitor's address after any that she claims."""

    def do_GET(self):
        headers = dict(self.headers)
        # Every connection here is from loopback, so a test says where its visitor is.
        addresses = [headers.get("X-Forwarded-For"), headers.pop("Visitor-Address")]
        headers["X-Forwarded-For"] = ", ".join(filter(None, addresses))
        headers["X-Forwarded-Proto"] = "https"
        body = self.rfile.read(int(headers.get("Content-Length", 0)))
        with closing(HTTPConnection("127.0.0.1", self.server.site_port, timeout=PATIENCE)) as site:
            site.request(self.command, self.path, body or None, headers)
            response = site.getresponse()
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.read())

    do_POST = do_GET


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = prepared(tmp_path_factory.mktemp("tunnel"))
    with serving(folder, "--tunnel", f"{URL}/", **QUICK_LOGINS) as site:
        yield site


@pytest.fixture(scope="module")
def remote(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), Forwarder) as tunnel:
        tunnel.site_port = site.port
        threading.Thread(target=tunnel.serve_forever, args=[0.01], daemon=True).start()

        def visitor(address="192.0.2.1", **headers):
            sent = {"Host": NAME, "Origin": URL, "Visitor-Address": address, **headers}
            return Visitor(Site(tunnel.server_port, site.log), sent)

        yield visitor
        tunnel.shutdown()


@pytest.fixture(scope="module")
def gm(site):
    """In her own window, at the local address that `serve` prints."""
    gm = Visitor(site, {"Origin": site.printed(r"On this computer, (http://127\.0\.0\.1:\d+)/")})
    gm.submit(site.printed(rf"{URL}(/setup/\w+/)"), username="gm", password1=PASSWORD, password2=PASSWORD)
    gm.submit("/campaigns/new/", name="Tales")
    return gm


def log_in(visitor, name="gm", password=PASSWORD):
    return visitor.submit("/accounts/login/", username=name, password=password).status


def test_the_gm_invites_from_her_own_window_and_a_player_joins_through_the_tunnel(gm, remote):
    gm.submit("/c/tales/invitations/new/", role="player", days=7)
    path = re.search(rf"{URL}(/join/[\w-]+/)", gm.get("/c/tales/people/").text)[1]
    player = remote()
    player.submit(path, username="wren", password1=PASSWORD, password2=PASSWORD)
    assert player.get("/c/tales/people/").status == 200
    assert "wren" in gm.get("/c/tales/people/").text


def test_cookies_are_secure_except_in_the_gms_own_window(gm, remote):
    names = ("sessionid", "csrftoken")
    assert not any(gm.cookies[name]["secure"] for name in names)
    # A tunnel can be told to rewrite the Host header.
    for visitor in (remote(), remote(Host="127.0.0.1")):
        assert log_in(visitor) == 302
        assert all(visitor.cookies[name]["secure"] for name in names)


def test_a_form_from_another_local_site_is_still_refused(gm, site):
    assert log_in(Visitor(site, {"Origin": "http://127.0.0.1:1"})) == 403


def test_wrong_passwords_lock_out_only_the_address_that_the_tunnel_saw(gm, remote):
    guesses = [
        log_in(remote("192.0.2.7", **{"X-Forwarded-For": f"198.51.100.{n}"}), password="no")
        for n in range(10)
    ]
    assert guesses == [200] * 9 + [429]
    assert log_in(remote("192.0.2.8")) == 302


def test_a_tunnel_with_a_new_address_gets_a_page_that_names_the_option(remote):
    page = remote(Host="other-words.tunnel.example").get("/accounts/login/")
    assert (page.status, "--tunnel" in page.text) == (400, True)
