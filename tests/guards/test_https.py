from http.client import HTTPConnection

import pytest
from bs4 import BeautifulSoup

from catalogue.models import RuleEntry
from tests.site.server import QUICK_LOGINS, Visitor, prepared, run_command, serving

SITE = "https://play.example.org"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = prepared(tmp_path_factory.mktemp("https"))
    with serving(folder, "--workers", "2", PW_SITE_URL=SITE, **QUICK_LOGINS) as site:
        yield site


def head_of(site, path, **headers):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def is_strict(policy):
    return "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


def test_the_deployment_check_is_clean(tmp_path):
    done = run_command(tmp_path, "check", "--deploy", "--fail-level", "DEBUG", PW_SITE_URL=SITE)
    assert "no issues (0 silenced)" in done.stdout, done.stderr


def test_only_a_request_known_to_be_plain_is_sent_to_https(site):
    plain, secure = {"X-Forwarded-Proto": "http"}, {"X-Forwarded-Proto": "https"}
    assert head_of(site, "/accounts/login/", **plain).headers["Location"] == f"{SITE}/accounts/login/"
    assert head_of(site, "/accounts/login/", **secure).headers["Strict-Transport-Security"]
    assert head_of(site, "/accounts/login/").status == 200
    assert head_of(site, "/healthz").status == head_of(site, "/healthz", **plain).status == 200


def test_workers_share_the_count_of_wrong_passwords_by_the_address_that_the_proxy_saw(site):
    def guess(forwarded):
        visitor = Visitor(site, {"Origin": SITE, "X-Forwarded-Proto": "https", "X-Forwarded-For": forwarded})
        return visitor.submit("/accounts/login/", username="wren", password="guess").status

    # A proxy adds what it saw after whatever the visitor claimed.
    assert [guess(f"198.51.100.{number}, 192.0.2.1") for number in range(10)] == [200] * 9 + [429]
    assert guess("192.0.2.2") == 200


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        *(
            (path, {})
            for path in ("/", "/rules/", "/nowhere", "/healthz", "/admin/login/", "/api/v1/campaigns")
        ),
        ("/static/icon.svg", {}),
        ("/", {"Host": "other.example.org"}),
        ("/", {"X-Forwarded-Proto": "http"}),
    ],
)
def test_every_kind_of_response_has_the_strict_policy(site, path, headers):
    assert is_strict(head_of(site, path, **headers).headers["Content-Security-Policy"])


def test_the_admin_needs_nothing_that_the_policy_forbids(site_admin, player):
    user = f"accounts/user/{player.user.pk}"
    entry = f"catalogue/ruleentry/{RuleEntry.objects.first().pk}/change"
    lists = ("accounts/user", "accounts/signuppolicy", "catalogue/ruleentry", "axes/accessattempt")
    for path in (*lists, entry, "accounts/user/add", f"{user}/change", f"{user}/password", f"{user}/delete"):
        response = site_admin.get(f"/admin/{path}/")
        assert response.status_code == 200, path
        assert is_strict(response["Content-Security-Policy"])
        page = BeautifulSoup(response.text, "html.parser")
        assert not page.select('style, [style], script:not([src], [type="application/json"])'), path
        assert not [name for tag in page.select("*") for name in tag.attrs if name.startswith("on")], path
