"""Gives pytest-django a copy of a template, in place of a database that it migrates and flushes."""

import pytest
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test import TransactionTestCase

from campaigns.models import Campaign
from tests import databases


def _disconnect():
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()


def _start_again(url, template):
    _disconnect()
    databases.fill(url, template)
    ContentType.objects.clear_cache()


@pytest.fixture(scope="session")
def database_url(django_test_environment, django_db_blocker):
    """The tests' own database. On SQLite it is a file, so parallel moves meet the locking of a real site."""
    with databases.copy_of(databases.MIGRATED, settings.DATA_DIR) as url:
        _disconnect()
        connection.settings_dict["NAME"] = databases.ENGINE.name_in(url)
        yield url
        with django_db_blocker.unblock():
            _disconnect()


@pytest.fixture(scope="session")
def django_db_setup(database_url):
    with pytest.MonkeyPatch.context() as patch:
        # After a test with real transactions Django would empty every table.
        # That is slow, and loses the rules.
        patch.setattr(
            TransactionTestCase, "_fixture_teardown", lambda _: _start_again(database_url, databases.MIGRATED)
        )
        yield


@pytest.fixture(scope="class")
def _demo_database(django_db_setup, database_url):
    # The wider scope makes it come before `db` opens the test's transaction.
    # Outside a class it lasts one test.
    _start_again(database_url, databases.DEMO)
    yield
    _start_again(database_url, databases.MIGRATED)


@pytest.fixture
def demo_campaign(_demo_database, db):
    """The demo after two game sessions, with its accounts."""
    return Campaign.objects.get(slug="demo")
