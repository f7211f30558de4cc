"""One mail for all of an account's campaigns."""

import logging
from datetime import datetime

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse

from campaigns.models import Member
from campaigns.queries import seats_of
from campaigns.time_zones import in_words
from pw_site.reminders import notices, pacing
from pw_site.reminders.models import MailReminder
from pw_site.reminders.pacing import Notice

log = logging.getLogger(__name__)
# No header holds what anyone typed, but for the address.
SUBJECT = "Frontier Kingdoms: before your next game session"


def wanted() -> QuerySet[MailReminder]:
    if not settings.SENDS_MAIL:
        return MailReminder.objects.none()
    reminders = MailReminder.objects.filter(is_on=True, user__is_active=True).exclude(user__email="")
    return reminders.select_related("user")


def remind(reminder: MailReminder, now: datetime) -> None:
    by_seat = {seat: notices.for_member(seat, now) for seat in seats_of(reminder.user)}
    found = [notice for each in by_seat.values() for notice in each]
    noticed = pacing.look(reminder.noticed, found, now)
    # It matches nothing if another process has sent one since this row was read, or she has said stop.
    unchanged = MailReminder.objects.filter(pk=reminder.pk, is_on=True, sent_at=reminder.sent_at)
    if not (pacing.has_rested(reminder.sent_at, now) and pacing.is_due(noticed, found, now)):
        if noticed != reminder.noticed:
            unchanged.update(noticed=noticed)
        return
    # The day is spent before the mail goes, so that a crash cannot send two.
    if not unchanged.update(sent_at=now, noticed=noticed):
        return
    try:
        _message(reminder, by_seat).send()
    except (OSError, ValueError) as error:
        log.error("A reminder could not be mailed, and waits a day. Check PW_MAIL_URL: %s", error)
    else:
        MailReminder.objects.filter(pk=reminder.pk).update(noticed=pacing.all_told(noticed))


def _line(notice: Notice, zone: str) -> str:
    return f"{notice.text}: {in_words(notice.time, zone)}" if notice.time else notice.text


def _message(reminder: MailReminder, by_seat: dict[Member, list[Notice]]) -> EmailMessage:
    user = reminder.user
    stop_link = settings.SITE_URL + reverse("stop_reminders", args=[reminder.stop_token])
    campaigns = [
        (seat.campaign, [_line(notice, user.time_zone) for notice in found])
        for seat, found in by_seat.items()
        if found
    ]
    context = {
        "name": user.username,
        "campaigns": campaigns,
        "site": settings.SITE_URL,
        "stop_link": stop_link,
    }
    headers = {
        "List-Unsubscribe": f"<{stop_link}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(
        SUBJECT, render_to_string("reminders/mail.txt", context), to=[user.email], headers=headers
    )
