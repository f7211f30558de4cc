import asyncio

import pytest
from django.core.wsgi import get_wsgi_application
from django.db import connection

from pw_site.body_limit import MEGABYTE, BodyLimit
from pw_site.gateway import Gateway
from tests.factories import UserFactory


@pytest.fixture(autouse=True)
def _close_connections_after_each_request(monkeypatch):
    # The gateway's threads outlive the test, and its database.
    monkeypatch.setitem(connection.settings_dict, "CONN_MAX_AGE", 0)


def upload(path, megabytes, *, declared=True, cookie=""):
    """The status, the text, and how many megabytes the site took in."""
    headers = [(b"host", b"localhost"), (b"cookie", cookie.encode())]
    if declared:
        headers.append((b"content-length", b"%d" % (megabytes * MEGABYTE)))
    scope = {
        "type": "http",
        "method": "POST",
        "http_version": "1.1",
        "path": path,
        "query_string": b"",
        "headers": headers,
    }
    taken, sent = 0, []

    async def receive():
        nonlocal taken
        if taken == megabytes:
            await asyncio.Event().wait()
        taken += 1
        return {"type": "http.request", "body": b"x" * MEGABYTE, "more_body": taken < megabytes}

    async def send(message):
        sent.append(message)

    asyncio.run(BodyLimit(Gateway(get_wsgi_application()))(scope, receive, send))
    (status,) = (message["status"] for message in sent if "status" in message)
    return status, b"".join(message.get("body", b"") for message in sent).decode(), taken


@pytest.mark.parametrize(("declared", "most_read"), [(True, 0), (False, 13)])
@pytest.mark.parametrize("path", ["/accounts/login/", "/api/v1/campaigns", "/nowhere"])
def test_an_oversized_body_is_refused_unread(path, declared, most_read):
    status, text, taken = upload(path, 500, declared=declared)
    assert (status, taken) == (413, most_read)
    assert "at most 12 MB" in text
    assert text.startswith("{") == path.startswith("/api/")


@pytest.mark.parametrize("declared", [True, False])
def test_a_larger_allowance_is_for_one_url_and_for_those_logged_in(
    transactional_db, client, settings, declared
):
    settings.BODY_MEGABYTES, settings.LARGER_BODY_MEGABYTES = 1, {"new_campaign": 3}
    client.force_login(UserFactory())
    cookie = f"sessionid={client.cookies['sessionid'].value}"

    def is_refused(path, megabytes, cookie):
        return upload(path, megabytes, declared=declared, cookie=cookie)[0] == 413

    assert not is_refused("/accounts/", 1, cookie)
    assert not is_refused("/campaigns/new/", 3, cookie)
    assert is_refused("/campaigns/new/", 4, cookie)
    assert is_refused("/campaigns/new/", 2, "sessionid=madeupmadeupmadeup")
    assert is_refused("/accounts/", 2, cookie)
