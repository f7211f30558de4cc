import re
from datetime import datetime, timedelta
from io import StringIO

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.test import Client

from pw_site import environment
from pw_site.accounts.models import User
from pw_site.accounts.resets import link_for
from tests.api.bot import Bot
from tests.factories import PASSWORD, UserFactory
from tests.table import Browser, fresh

pytestmark = pytest.mark.django_db
SITE = "https://play.example.org"
NEW = "quite another password"
TWICE = {"new_password1": NEW, "new_password2": NEW}


@pytest.fixture
def with_mail(settings):
    settings.SENDS_MAIL, settings.SITE_URL = True, SITE


def link_in(text):
    return re.search(r"/accounts/reset/[\w/-]+", text)[0]


def ask_admin(admin, user):
    return admin.post("/admin/accounts/user/", {"action": "make_reset_links", "_selected_action": user.pk})


def test_an_admins_link_works_once_and_ends_other_logins(site_admin, client, player):
    other = Browser(player)
    link = link_in(ask_admin(site_admin, player.user).text)
    assert client.get(link).status_code == 200
    assert client.post(link, TWICE).url == "/"
    assert fresh(player.user).check_password(NEW)
    assert (client.get("/").status_code, other.get("/").status_code) == (200, 302)
    assert Client().get(link).status_code == 404


def test_the_command_prints_a_link_that_lifts_a_lockout(client):
    UserFactory(username="wren")
    for _ in range(10):
        client.post("/accounts/login/", {"username": "wren", "password": "guess"})
    call_command("reset_link", "Wren", stdout=(out := StringIO()), stderr=StringIO())
    client.post(out.getvalue().strip(), TWICE)
    assert Client().post("/accounts/login/", {"username": "wren", "password": NEW}).status_code == 302
    with pytest.raises(CommandError, match="No account"):
        call_command("reset_link", "nobody")


def test_a_link_lasts_a_day(client, monkeypatch):
    link = link_for(UserFactory())
    monkeypatch.setattr(default_token_generator, "_now", lambda: datetime.now() + timedelta(hours=25))
    assert client.get(link).status_code == 404


@pytest.mark.parametrize("way", ["change", "reset", "admin"])
def test_a_new_password_revokes_her_api_tokens(site_admin, player, gm, way):
    hers, his = Bot(player), Bot(gm)
    browser = Browser(player)
    assert hers.get("clocks").status_code == 200
    if way == "change":
        browser.post("/accounts/password/", {"old_password": PASSWORD, **TWICE})
    elif way == "reset":
        Client().post(link_for(fresh(player.user)), TWICE)
    else:
        site_admin.post(
            f"/admin/accounts/user/{player.user.pk}/password/", {"password1": NEW, "password2": NEW}
        )
    assert (hers.get("clocks").status_code, his.get("clocks").status_code) == (401, 200)


@pytest.mark.usefixtures("with_mail")
def test_mail_carries_the_sites_own_address_to_the_one_that_she_added(client, player, mailoutbox):
    Browser(player).post("/accounts/", {"email": "wren@example.org", "old_password": PASSWORD})
    client.post("/accounts/forgotten/", {"who": "Wren@example.org"}, headers={"Host": "localhost"})
    (mail,) = mailoutbox
    assert mail.to == ["wren@example.org"]
    assert SITE + link_in(mail.body) in mail.body
    assert client.post(link_in(mail.body), TWICE).status_code == 302


@pytest.mark.usefixtures("with_mail")
def test_asking_tells_nothing_and_cannot_flood_an_inbox(client, mailoutbox):
    UserFactory(username="wren", email="wren@example.org")
    answers = [
        client.post("/accounts/forgotten/", {"who": who}).status_code for who in ["nobody", *["wren"] * 10]
    ]
    assert answers == [302] * 10 + [429]
    assert len(mailoutbox) == 3


def test_without_mail_she_is_sent_to_the_admin(client, mailoutbox):
    UserFactory(username="wren", email="wren@example.org")
    assert "Ask its admin" in client.post("/accounts/forgotten/", {"who": "wren"}).text
    assert not mailoutbox


def test_the_mail_url_is_read(monkeypatch):
    monkeypatch.setenv("PW_MAIL_URL", "smtp+tls://me%40example.org:p%2Fw@mail.example.org")
    monkeypatch.setenv("PW_MAIL_FROM", "Play <play@example.org>")
    mail = environment.mail(SITE)
    assert (mail.host, mail.port, mail.user, mail.password) == (
        "mail.example.org",
        587,
        "me@example.org",
        "p/w",
    )


@pytest.mark.parametrize(
    ("url", "sender", "site", "named"),
    [
        ("imap://me:hunter2@host", "a@b.org", SITE, "PW_MAIL_URL"),
        ("smtp://me:hunter2/x@host", "a@b.org", SITE, "PW_MAIL_URL"),
        ("smtp://me:hunter2@host", "", SITE, "PW_MAIL_FROM"),
        ("smtp://me:hunter2@host", "a@b.org", "", "PW_SITE_URL"),
    ],
)
def test_a_wrong_mail_setting_is_named_without_its_password(monkeypatch, url, sender, site, named):
    monkeypatch.setenv("PW_MAIL_URL", url)
    monkeypatch.setenv("PW_MAIL_FROM", sender)
    with pytest.raises(ImproperlyConfigured, match=named) as raised:
        environment.mail(site)
    assert "hunter2" not in str(raised.value)


def test_sign_up_is_by_invitation_until_the_admin_opens_it(site_admin, client):
    def sign_up(name):
        return (
            Client()
            .post("/accounts/new/", {"username": name, "password1": NEW, "password2": NEW})
            .status_code
        )

    assert sign_up("early") == 403
    site_admin.post("/admin/accounts/signuppolicy/", {"is_open": "on"})
    assert "/accounts/new/" in client.get("/accounts/login/").text
    assert sign_up("wren") == 302
    site_admin.post("/admin/accounts/signuppolicy/", {})
    assert sign_up("late") == 403
    assert list(User.objects.filter(is_staff=False).values_list("username", flat=True)) == ["wren"]


def test_staff_who_are_not_admins_cannot_open_it(client):
    client.force_login(UserFactory(is_staff=True))
    assert client.post("/admin/accounts/signuppolicy/", {"is_open": "on"}).status_code == 403
