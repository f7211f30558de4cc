"""Neither is a `CampaignRow`: their secrets must stay out of undo data and archives."""

import secrets

from django.conf import settings
from django.db import models

from campaigns.models import Member


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Feed(models.Model):
    """Lets one member's calendar read her campaign's dates, with no login."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    secret = models.CharField(max_length=32, unique=True, default=new_secret)


class MailReminder(models.Model):
    """One for all of an account's campaigns. It stays when turned off, and so does its last day."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    is_on = models.BooleanField(default=False)
    stop_token = models.CharField(max_length=32, unique=True, default=new_secret)
    sent_at = models.DateTimeField(null=True)
    noticed = models.JSONField(default=dict)
    """What she has been reminded of, as `pacing` keeps it."""
