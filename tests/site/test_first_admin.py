import pytest

from pw_site.accounts.first_admin import setup_path
from pw_site.accounts.models import User
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def sign_up(client, path, name):
    return client.post(path, {"username": name, "password1": PASSWORD, "password2": PASSWORD})


def test_the_link_makes_an_admin_and_logs_her_in(client):
    assert sign_up(client, setup_path(), "host").url == "/"
    assert User.objects.get().is_superuser
    assert client.get("/admin/").status_code == 200


def test_the_link_works_once(client):
    path = setup_path()
    sign_up(client, path, "host")
    client.logout()
    assert client.get(path).status_code == 404
    assert sign_up(client, path, "second").status_code == 404
    assert User.objects.get().username == "host"
    assert setup_path() == ""


def test_opening_the_link_does_not_use_it_up(client):
    path = setup_path()
    assert client.get(path).status_code == 200
    assert sign_up(client, path, "host").status_code == 302


def test_a_wrong_link_makes_no_account(client):
    assert sign_up(client, f"/setup/{'0' * 32}/", "host").status_code == 404
    assert not User.objects.exists()


def test_another_sites_link_does_not_work(client, settings):
    path = setup_path()
    settings.SECRET_KEY = "the key of another site"
    assert client.get(path).status_code == 404


def test_a_site_with_only_the_demo_still_offers_the_link(client):
    UserFactory(is_demo=True)
    assert client.get(setup_path()).status_code == 200
