import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from campaigns.models import Campaign, Clock, Entry, Member
from campaigns.rules.audience import GMS
from play.models import Affair, Roll
from pw_site.accounts.models import User
from tests.factories import PASSWORD, UserFactory
from tests.table import Browser, fresh

ROLES = {"gm": "gm", **{f"player{number}": "player" for number in (1, 2, 3, 4)}, "watcher": "watcher"}


@pytest.fixture
def demo(rules):
    def run(game_sessions=1, **options):
        """Returns the password that it prints."""
        printed = StringIO()
        call_command("demo", game_sessions=game_sessions, stdout=printed, **options)
        return re.search("Password: (.+)", printed.getvalue())[1]

    return run


def test_it_seats_six_accounts_that_are_not_staff(demo_campaign):
    assert dict(Member.objects.values_list("user__username", "role")) == ROLES
    assert not any(user.is_staff or user.is_superuser for user in User.objects.all())
    for member in Member.objects.all():
        assert "Lanternfall" in Browser(member).get("/c/demo/").text


@pytest.mark.sweep
def test_it_plays_as_many_game_sessions_as_asked_and_sets_the_given_password(demo, client):
    demo(game_sessions=4, password="open sesame")
    for name in ROLES:
        assert client.login(username=name, password="open sesame")
    assert Campaign.objects.get(slug="demo").game_session == 4
    assert Affair.objects.exclude(step="prepared").count() == 4
    assert set(Entry.objects.values_list("game_session", flat=True)) == {1, 2, 3, 4}


def test_its_secrets_are_named_so_and_only_the_gm_sees_them(demo_campaign):
    assert {clock.name[:7] for clock in Clock.objects.filter(audience=GMS)} == {"Secret:"}
    for member in Member.objects.filter(name__in=["gm", "player1", "watcher"]):
        for page in ("table", "chronicle"):
            assert ("Secret:" in Browser(member).open(page).text) == member.is_gm


@pytest.mark.sweep
def test_the_seed_decides_the_dice(demo):
    def dice(seed):
        with transaction.atomic():
            demo(seed=seed)
            faces = list(Roll.objects.order_by("pk").values_list("faces", flat=True))
            transaction.set_rollback(True)
        return faces

    assert dice(5) == dice(5) != dice(6)


def test_running_it_again_keeps_the_play_and_prints_a_new_random_password(demo_campaign, demo, client):
    entries = Entry.objects.count()
    first, second = demo(), demo()
    assert Entry.objects.count() == entries
    assert not client.login(username="gm", password=first)
    assert client.login(username="gm", password=second)


@pytest.mark.parametrize(
    "account",
    [{"username": "gm"}, {"username": "GM"}, {"username": "gm", "is_demo": True, "is_staff": True}],
    ids=["same name", "another case", "made staff since"],
)
def test_it_never_takes_over_a_real_account(demo, account):
    user = UserFactory(**account)
    with pytest.raises(CommandError, match="belongs to a real account"):
        demo()
    assert fresh(user).check_password(PASSWORD)
    assert not Campaign.objects.exists()


@pytest.mark.parametrize("game_sessions", [0, 2001])
def test_the_number_of_game_sessions_has_limits(demo, game_sessions):
    with pytest.raises(CommandError, match="from 1 to 2000"):
        demo(game_sessions)


def test_an_interrupted_demo_leaves_no_half_played_campaign(demo, monkeypatch):
    def interrupt(table):
        raise KeyboardInterrupt

    monkeypatch.setattr("pw_site.demo.adventure.play_affair", interrupt)
    with pytest.raises(KeyboardInterrupt):
        demo()
    assert not Campaign.objects.exists()
