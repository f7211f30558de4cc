import re
from urllib.parse import urljoin
from wsgiref.util import setup_testing_defaults

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from pw_site.release import release
from pw_site.static_files import with_static_files

NAMED = re.compile(r'''(?:href|src)="(/static/[^"]+)|url\("([^":]+)"\)|(?:from |import\()"(\./[^"]+)"''')


@pytest.fixture(scope="module")
def fetch():
    def not_found(environ, start_response):
        start_response("404 Not Found", [])
        return []

    application = with_static_files(not_found, collected=False)

    def get(path):
        environ, head = {"PATH_INFO": path}, {}
        setup_testing_defaults(environ)
        body = application(environ, lambda status, headers: head.update(headers, status=status))
        text = b"".join(body).decode(errors="replace")
        if hasattr(body, "close"):
            body.close()
        return head, text

    return get


@pytest.mark.django_db
def test_all_that_a_page_and_its_scripts_and_styles_name_is_cached_for_good(client, fetch):
    found = ["".join(match) for match in NAMED.findall(client.get("/accounts/login/").text)]
    # The list grows while it is walked.
    for path in found:
        head, text = fetch(path)
        assert "immutable" in head.get("Cache-Control", ""), path
        found += {urljoin(path, "".join(match)) for match in NAMED.findall(text)} - {*found}
    assert {static("js/live.js"), static("js/link-suggestions.js")} < {*found}
    assert any(path.endswith(".woff2") for path in found)


def test_a_plain_address_is_cached_briefly_and_another_releases_is_not_served(fetch):
    assert fetch("/static/js/live.js")[0]["Cache-Control"] == "max-age=60, public"
    assert fetch("/static/0123456789/js/live.js")[0]["status"] == "404 Not Found"


def test_the_manifest_has_its_own_type(fetch):
    assert fetch(static("site.webmanifest"))[0]["Content-Type"] == "application/manifest+json"


def test_a_changed_file_changes_the_addresses(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    finders.get_finder.cache_clear()
    addresses = set()
    try:
        for text in ("old", "new", "old"):
            (tmp_path / "imported.js").write_text(text)
            release.cache_clear()
            addresses.add(static("js/site.js"))
    finally:
        release.cache_clear()
    assert len(addresses) == 2
