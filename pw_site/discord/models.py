from django.db import models
from django.utils import timezone

from campaigns.models import Campaign
from pw_site.discord.address import Address

TOPIC = "discord"
POSTS = {
    "rolls": "Public rolls",
    "recaps": "Recaps and rumours",
    "waits": "Whom a step waits for",
    "reminders": "Reminders between game sessions",
}


class Webhook(models.Model):
    """Not a `CampaignRow`: its token must stay out of undo data and archives."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    number = models.CharField(max_length=20)
    token = models.CharField(max_length=128)
    thread = models.CharField(max_length=20, blank=True)
    posts = models.JSONField(default=list)

    cursor = models.BigIntegerField()
    """The last chronicle entry that has been dealt with."""
    settled = models.BigIntegerField()
    """The last one after which the steps were looked at, too."""
    waits_told = models.JSONField(default=list)
    account_told = models.PositiveIntegerField(default=0)
    """The latest game session whose account was posted."""

    reminder = models.TextField(blank=True)
    """One that is ready to be posted."""
    reminded_at = models.DateTimeField(null=True)
    noticed = models.JSONField(default=dict)
    """What the channel has been reminded of, as `pw_site.reminders.pacing` keeps it."""

    not_before = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)
    posted_at = models.DateTimeField(null=True)
    trouble = models.CharField(max_length=200, blank=True)
    is_stopped = models.BooleanField(default=False)

    @property
    def address(self) -> Address:
        return Address(self.number, self.token, self.thread)
