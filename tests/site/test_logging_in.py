import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from pw_site.accounts.forms import SignUpForm
from tests.factories import PASSWORD, ClockFactory, UserFactory
from tests.table import Browser, fresh

pytestmark = pytest.mark.django_db
LOGIN = "/accounts/login/"
NEW_PASSWORD = "quite another password"


def log_in(client, name, password=PASSWORD, path=LOGIN):
    return client.post(path, {"username": name, "password": password})


def is_logged_in(client):
    return client.get("/").status_code == 200


def change_password(client, old=PASSWORD):
    fields = {"old_password": old, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    return client.post("/accounts/password/", fields)


@pytest.mark.parametrize(
    ("name", "typed"), [("wren", "wren"), ("wren", "Wren"), ("wren", "wren "), ("élodie", "Élodie")]
)
def test_a_name_matches_as_a_phone_types_it(client, name, typed):
    UserFactory(username=name)
    assert log_in(client, typed).url == "/"
    assert is_logged_in(client)


def test_a_name_cannot_be_taken_again_in_another_case():
    UserFactory(username="élodie")
    form = SignUpForm({"username": "Élodie", "password1": PASSWORD, "password2": PASSWORD})
    assert list(form.errors) == ["username"]


def test_a_wrong_password_is_refused_with_a_message(client):
    assert "correct username and password" in log_in(client, UserFactory().username, "wrong").text
    assert not is_logged_in(client)


def test_logging_in_returns_to_the_page_that_she_wanted(client, player):
    table = player.campaign.get_absolute_url()
    assert log_in(client, player.user.username, path=client.get(table).url).url == table


def test_logging_in_never_leads_off_the_site(client):
    assert log_in(client, UserFactory().username, path=f"{LOGIN}?next=//example.org/").url == "/"


def test_logging_out_takes_a_post(client):
    client.force_login(UserFactory())
    assert client.get("/accounts/logout/").status_code == 405
    assert is_logged_in(client)
    assert client.post("/accounts/logout/").url == LOGIN
    assert not is_logged_in(client)


def test_a_new_password_keeps_this_device_and_logs_out_the_others(client):
    user, other = UserFactory(), Client()
    client.force_login(user)
    other.force_login(user)
    change_password(client)
    assert is_logged_in(client)
    assert not is_logged_in(other)
    assert log_in(other, user.username).status_code == 200
    assert log_in(other, user.username, NEW_PASSWORD).status_code == 302


def test_changing_a_password_takes_the_old_one(client):
    user = UserFactory()
    client.force_login(user)
    assert list(change_password(client, "wrong").context["form"].errors) == ["old_password"]
    assert fresh(user).check_password(PASSWORD)


def test_a_tap_after_the_login_expires_says_so_and_can_be_repeated(gm):
    clock, browser = ClockFactory(campaign=gm.campaign), Browser(gm)
    Session.objects.all().delete()
    response = browser.send("tick_clock", clock, delta=1)
    assert response.status_code == 401
    assert "You are logged out" in response.text
    assert LOGIN in response.text
    assert "<html" not in response.text
    assert fresh(clock).filled == 0
    log_in(browser, gm.user.username)
    assert browser.send("tick_clock", clock, delta=1).status_code == 204
    assert fresh(clock).filled == 1


def test_a_live_refresh_after_the_login_expires_is_not_given_the_login_page(client, campaign):
    assert client.get(campaign.get_absolute_url(), headers={"PW-Topics": "*"}).status_code == 401
