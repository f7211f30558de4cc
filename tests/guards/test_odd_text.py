"""Text that a database cannot hold, in every field of every form and in every query, breaks nothing."""

import re

import pytest
from bs4 import BeautifulSoup
from django.db import transaction
from django.test import Client

from tests.access.test_urls import ROWS, as_text, path_of
from tests.access.world import World
from tests.api.bot import Bot
from tests.factories import UserFactory
from tests.table import session_of

QUERIES = (
    "q",
    "roll",
    "by",
    "succeeds",
    "kind",
    "person",
    "kingdom",
    "next",
    "answers",
    "before",
    "after",
    "action",
)
NUL = "a\0b"


def fields_of(response):
    """As the page's forms would send them."""
    page = BeautifulSoup(
        response.getvalue() if "html" in response.get("Content-Type", "") else "", "html.parser"
    )
    fields = {}
    for tag in page.select("form[method=post] [name]"):
        if tag.name == "select":
            fields[tag["name"]] = next(
                (each["value"] for each in tag.select("option[value]") if each["value"]), ""
            )
        elif tag.get("type") in ("radio", "checkbox") and not tag.has_attr("checked"):
            fields.setdefault(tag["name"], tag.get("value", "") if tag["type"] == "radio" else "")
        else:
            fields[tag["name"]] = tag.get("value") or ("1" if tag.has_attr("required") else "")
    return fields


def one_of_each(names):
    """A formset repeats one form's fields in every row, so its first row stands for the others."""
    return [name for name in sorted(names) if not re.search(r"-([1-9]\d*|__prefix__)-", name)]


@pytest.mark.sweep
def test_a_null_character_in_any_field_or_query(rules, settings):
    settings.MOVES_PER_MINUTE = 10_000
    world, client, broken = World(), Client(raise_request_exception=False), []
    for row in {
        row.name: row for row in ROWS if (row.data or "GET" in row.methods) and not row.by_token
    }.values():
        with transaction.atomic():
            known = dict(vars(world))
            client.cookies[settings.SESSION_COOKIE_NAME] = session_of(world.gm.user)
            for needed in row.needs:
                world.get(needed)
            path = path_of(row, world, [world.get(arg) for arg in row.args])
            given = {name: as_text(world.get(value)) for name, value in row.data.items()}
            fields = (fields_of(client.get(path)) if len(row.methods) == 2 else {}) | given
            statuses = {"query": client.get(path, dict.fromkeys([*QUERIES, *fields], NUL)).status_code}
            if "POST" in row.methods:
                for name in one_of_each(fields.keys() - {"csrfmiddlewaretoken", "key"}):
                    with transaction.atomic():
                        statuses[name] = client.post(
                            path, fields | {name: NUL}, headers={"HX-Request": "true"}
                        ).status_code
                        transaction.set_rollback(True)
            broken += [f"{row}: {name}" for name, status in statuses.items() if status == 500]
            transaction.set_rollback(True)
        world.__dict__ = known
        client.cookies.clear()
    assert broken == []


@pytest.mark.parametrize("text", [NUL, "\ud800", "9" * 5000], ids=["null", "half a pair", "digits"])
def test_the_api_refuses_it(gm, princess, text):
    bot, roll = Bot(gm), f"princesses/{princess.ref}/action-roll"
    for name in ("question", "clock", text):
        assert bot.post("fortune-roll", pool=1, **{name: text}).status_code == 422
    for name in ("goal", "assistant", "push", "position"):
        assert bot.post(roll, action="flash", **{name: text}).status_code == 422
    assert bot.post(roll, action="flash", offers=[text]).status_code in (200, 422)


@pytest.mark.parametrize(
    "path",
    [
        "/admin/accounts/user/?q=%00",
        "/admin/accounts/user/?username=%00",
        "/admin/accounts/user/%00/change/",
        "/admin/catalogue/ruleentry/?kind=%00",
        "/rules/?q=%ED%A0%80",
        "/api/v1/%00",
        f"/accounts/reset/{'9' * 30}/x/",
    ],
)
def test_nor_do_odd_addresses_break(site_admin, path):
    assert site_admin.get(path).status_code in (200, 302, 404)


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_nor_does_logging_in_with_it(db, client, path):
    for name, password in ((NUL, "guess"), (UserFactory().username, NUL)):
        assert client.post(path, {"username": name, "password": password, NUL: NUL}).status_code == 200


def test_an_encoding_that_can_spell_half_a_pair_is_refused(site_admin):
    body = '--x\r\nContent-Disposition: form-data; name="name"\r\n\r\n+2AA-\r\n--x--\r\n'
    kind = "multipart/form-data; boundary=x; charset=utf-7"
    assert site_admin.generic("POST", "/campaigns/new/", body, kind).status_code == 400
