import pytest
from django.db import InterfaceError, OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

pytestmark = pytest.mark.django_db


def test_a_healthy_site_says_so_without_a_login(client):
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (200, "ok")


def test_a_pending_migration_is_unhealthy(client):
    MigrationRecorder.Migration.objects.filter(app="play").delete()
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "migrations pending")


@pytest.mark.parametrize("error", [OperationalError, InterfaceError])
def test_a_lost_database_is_unhealthy(client, error):
    def fail(*args):
        raise error("the connection is closed")

    with connection.execute_wrapper(fail):
        response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "database unreachable")
