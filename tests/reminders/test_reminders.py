from datetime import timedelta
from unittest.mock import patch

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.models import Campaign, GameDate
from princesses.models import Princess
from pw_site.accounts.models import User
from pw_site.reminders import mail
from pw_site.reminders.job import Reminders
from side_games.realm.models import Realm
from tests.discord.conftest import send
from tests.discord.mock import HANG
from tests.play.week.factories import GameDateFactory
from tests.table import Browser

ODD_NAME = "Zoë <b>&</b> @everyone\r\nBcc: x@example.org"


@pytest.fixture
def after():
    """Lets a freshly started job take a turn, so many hours from now."""
    start = timezone.now()

    def turn(*hours):
        for each in hours:
            with patch("django.utils.timezone.now", return_value=start + timedelta(hours=each)):
                job = Reminders()
                job.turn()
                job.stop()
                send()

    return turn


@pytest.fixture
def subscriber(player, settings):
    settings.SENDS_MAIL = True
    settings.SITE_URL = "http://testserver"
    User.objects.update(email="wren@example.org")
    Browser(player).post("/accounts/reminders/", {"zone": "Asia/Tokyo"})
    return player


def test_she_hears_once_of_what_waits_and_not_in_mid_play(subscriber, princess, after, mailoutbox):
    Princess.objects.update(scars_owed=1)
    after(0, 3)
    assert not mailoutbox
    after(13, 40, 400)
    [message] = mailoutbox
    assert f"{princess.name} has a heart scar to choose" in message.body


def test_a_date_is_told_when_set_and_when_near_at_most_once_a_day(subscriber, gm, after, mailoutbox):
    GameDateFactory(campaign=gm.campaign)
    Campaign.objects.update(name=ODD_NAME)
    after(0, 1)
    assert "04:00 JST" in mailoutbox[0].body
    assert "<b>&</b>" in mailoutbox[0].body
    assert "Zo" not in str(mailoutbox[0].message().items())
    GameDate.objects.update(starts_at=timezone.now() + timedelta(hours=100))
    after(2, 3, 24)
    assert len(mailoutbox) == 1
    after(26, 60, 71, 72, 99, 130)
    assert ["is soon" in each.body for each in mailoutbox] == [False, False, True]


def test_two_workers_that_read_the_same_row_send_one_mail(subscriber, after, mailoutbox):
    GameDateFactory(campaign=subscriber.campaign)
    after(0)
    for stale in [mail.wanted().get(), mail.wanted().get()]:
        mail.remind(stale, timezone.now() + timedelta(hours=1))
    assert len(mailoutbox) == 1


def test_a_mail_that_fails_is_tried_the_next_day(subscriber, after, mailoutbox):
    GameDateFactory(campaign=subscriber.campaign)
    with patch("django.core.mail.EmailMessage.send", side_effect=OSError):
        after(0, 1)
    after(2)
    assert not mailoutbox
    after(26)
    assert len(mailoutbox) == 1


def test_the_link_stops_them_with_no_login_but_only_by_its_button(subscriber, after, mailoutbox):
    GameDateFactory(campaign=subscriber.campaign)
    after(0, 1)
    link = mailoutbox[0].extra_headers["List-Unsubscribe"].strip("<>")
    assert link in mailoutbox[0].body
    stranger = Client(enforce_csrf_checks=True)
    assert "Stop the reminders" in stranger.get(link).text
    assert mail.wanted().exists()
    assert "no more reminders" in stranger.post(link, {"List-Unsubscribe": "One-Click"}).text
    GameDate.objects.update(state="cancelled")
    after(30, 31)
    assert len(mailoutbox) == 1


def test_discord_hears_once_of_what_is_public(gm, princess, after, discord, connected):
    connected("reminders")
    date = GameDateFactory(campaign=gm.campaign)
    Campaign.objects.update(side_games=["realm"])
    Realm.objects.create(campaign=gm.campaign, name="Thornmere", kingdom=princess.kingdom)
    Princess.objects.update(scars_owed=1, name="**@everyone**")
    after(0, 1, 2, 30, 60)
    [text] = discord.contents
    assert f"<t:{int(date.starts_at.timestamp())}:F>" in text
    assert "\\*\\*@\u200beveryone\\*\\* has a heart scar" in text
    assert "Thornmere" not in text


def test_nothing_goes_where_nobody_asked(gm, after, discord, connected, settings, mailoutbox):
    settings.SENDS_MAIL = True
    User.objects.update(email="gm@example.org")
    connected("rolls")
    GameDateFactory(campaign=gm.campaign)
    after(0, 1)
    assert (discord.contents, mailoutbox) == ([], [])


@pytest.mark.parametrize(("answer", "tries"), [(HANG, 1), (504, 1), (503, 2), (429, 2)])
def test_a_reminder_is_posted_again_only_if_discord_surely_lacks_it(
    gm, after, discord, connected, settings, answer, tries
):
    connected("reminders")
    settings.DISCORD_TIMEOUT = 0.2 if answer == HANG else 10
    GameDateFactory(campaign=gm.campaign)
    discord.answer(answer)
    after(0, 1, 2, 3)
    assert len(discord.paths) == tries
