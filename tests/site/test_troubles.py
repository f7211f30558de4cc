"""When the machine is at fault, the answer is a 503 that says the cause and the fix."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg_pool
import pytest
from django.db import OperationalError, connection, transaction

from pw_site import health
from tests.api.bot import Bot
from tests.table import Browser, told


@pytest.fixture(autouse=True)
def no_earlier_trouble(monkeypatch):
    monkeypatch.setattr(health, "_failed_writes", {})


def browser_of(member):
    browser = Browser(member)
    browser.raise_request_exception = False
    return browser


@contextmanager
def read_only_database():
    is_sqlite = connection.vendor == "sqlite"
    with transaction.atomic():
        connection.connection.execute("PRAGMA query_only = ON" if is_sqlite else "SET TRANSACTION READ ONLY")
        try:
            yield
        finally:
            transaction.set_rollback(True)
            if is_sqlite:
                connection.connection.execute("PRAGMA query_only = OFF")


def test_a_move_on_a_read_only_database_says_so_until_a_move_works(player, client):
    browser, bot = browser_of(player), Bot(player)
    with read_only_database():
        response = browser.send("talk", text="Hello")
        from_the_api = bot.post("fortune-roll", pool=1, question="Rain?")
    assert response.status_code == from_the_api.status_code == 503
    assert "read-only" in response.text
    assert "The host should" in from_the_api.json()["message"]
    assert "Retry-After" not in response.headers
    checked = client.get("/healthz")
    assert (checked.status_code, "read-only" in checked.text) == (503, True)

    assert browser.send("talk", text="Hello").status_code == 204
    assert client.get("/healthz").status_code == 200


def test_a_full_postgres_is_named(player, client):
    if connection.vendor != "postgresql":
        pytest.skip("A full SQLite ends the test's own transaction, so a sweep fills a real server's.")
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE FUNCTION no_room() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;"
            "CREATE TRIGGER no_room BEFORE INSERT ON campaigns_entry EXECUTE FUNCTION no_room()"
        )
    for response in (browser_of(player).send("talk", text="Hello"), client.get("/healthz")):
        assert response.status_code == 503
        assert "free some space on the Postgres server" in response.text
    assert "Hello" not in told(player)


def test_a_pool_with_no_connection_to_give_is_a_page_that_tries_again(player):
    def time_out(*args):
        raise OperationalError from psycopg_pool.PoolTimeout()

    browser = browser_of(player)
    with connection.execute_wrapper(time_out):
        response = browser.open("table")
    assert (response.status_code, response["Retry-After"], response["Refresh"]) == (503, "2", "5")
    assert "The database is not answering" in response.text


def test_a_bug_in_a_query_is_not_blamed_on_the_machine(player):
    def mistype(execute, sql, *args):
        return execute("SELECT nothing FROM nowhere", None, False, args[-1])

    browser = browser_of(player)
    with transaction.atomic():
        with connection.execute_wrapper(mistype):
            assert browser.open("table").status_code == 500
        transaction.set_rollback(True)


@contextmanager
def not_as_root():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.django_db
@pytest.mark.skipif(os.name != "posix", reason="Windows has other permissions.")
def test_a_read_only_data_folder_is_unhealthy_before_anyone_moves(client, settings):
    with tempfile.TemporaryDirectory() as folder:
        settings.DATA_DIR = Path(folder)
        assert client.get("/healthz").status_code == 200
        settings.DATA_DIR.chmod(0o555)
        with not_as_root():
            response = client.get("/healthz")
    assert response.status_code == 503
    assert "data folder is read-only" in response.text
    assert "PW_DATA_DIR" in response.text
