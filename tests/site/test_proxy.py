"""A real server with only PW_SITE_URL set, asked as an HTTPS proxy would ask it."""

import pytest

from tests.factories import PASSWORD
from tests.site.server import QUICK_LOGINS, Visitor, prepared, serving

HOST = "play.example.org"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = prepared(tmp_path_factory.mktemp("proxied"))
    with serving(folder, PW_SITE_URL=f"https://{HOST}", **QUICK_LOGINS) as site:
        path = site.printed(rf"https://{HOST}(/setup/\w+/)")
        made = through_proxy(site).submit(path, username="host", password1=PASSWORD, password2=PASSWORD)
        assert made.status == 302
        yield site


def through_proxy(site, address=HOST, **headers):
    return Visitor(
        site, {"Host": address, "Origin": f"https://{address}", "X-Forwarded-Proto": "https", **headers}
    )


def log_in(visitor):
    return visitor.submit("/accounts/login/", username="host", password=PASSWORD)


@pytest.mark.parametrize("passed_host", [HOST, "127.0.0.1"])
def test_forms_work_and_cookies_are_secure_whichever_host_the_proxy_passes(site, passed_host):
    visitor = through_proxy(site, Host=passed_host)
    assert log_in(visitor).status == 302
    assert visitor.get("/").status == 200
    assert visitor.cookies["sessionid"]["secure"]
    assert visitor.cookies["csrftoken"]["secure"]


def test_invitations_carry_the_public_address(site):
    visitor = through_proxy(site, Host="127.0.0.1")
    log_in(visitor)
    visitor.submit("/campaigns/new/", name="Tales")
    visitor.submit("/c/tales/invitations/new/", role="player", days=7)
    assert f"https://{HOST}/join/" in visitor.get("/c/tales/people/").text


def test_another_address_gets_a_page_that_names_the_setting(site):
    page = through_proxy(site, "other.example.org").get("/accounts/login/")
    assert page.status == 400
    assert "PW_SITE_URL" in page.text
    assert f"https://{HOST}" in page.text


def test_that_page_is_shown_too_when_the_proxy_hides_the_address(site):
    page = log_in(through_proxy(site, "other.example.org", Host="127.0.0.1"))
    assert page.status == 403
    assert "PW_SITE_URL" in page.text


def test_those_pages_and_the_log_say_which_address_was_wrong(site):
    assert "“other.example.org”" in through_proxy(site, "other.example.org").get("/rules/").text
    assert "“https://other.example.org”" in log_in(through_proxy(site, "other.example.org", Host=HOST)).text
    assert site.printed(r"('other.example.org'. If that is the site's address, set PW_SITE_URL)")
    assert "Traceback" not in site.log.read_text()


def test_a_proxy_that_hides_the_origin_is_named(site):
    page = log_in(through_proxy(site, Origin="null"))
    assert page.status == 403
    assert "Referrer-Policy" in page.text


def test_a_proxy_that_calls_https_plain_is_named_and_the_browser_does_not_go_round(site):
    browser_on_https = through_proxy(site, **{"X-Forwarded-Proto": "http"})
    assert browser_on_https.get("/rules/").status == 301
    assert all(cookie["secure"] for cookie in browser_on_https.cookies.values())
    page = browser_on_https.get("/rules/")
    assert page.status == 400
    assert "X-Forwarded-Proto: https" in page.text


@pytest.mark.parametrize("host", ["192.0.2.5:8000", "healthcheck.platform.example", "under_scored"])
@pytest.mark.parametrize("scheme", [{}, {"X-Forwarded-Proto": "http"}])
def test_a_checker_may_call_the_site_by_any_name(site, host, scheme):
    page = Visitor(site, {"Host": host, **scheme}).get("/healthz")
    assert (page.status, page.text) == (200, "ok")


def test_static_files_are_served_and_the_data_folder_is_not(site):
    visitor = through_proxy(site)
    assert visitor.get("/static/css/base.css").status == 200
    assert visitor.get("/static/../secret_key").status == 404
