from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models.base import CampaignRow
from campaigns.rules.audience import EVERYONE


class Tie(CampaignRow):
    """What one princess, person or faction is to another."""

    topic = "ties"
    most_imported = limits.IMPORTED_ROWS

    # The keys of its two ends.
    source = models.CharField(max_length=100)
    target = models.CharField(max_length=100)
    words = models.CharField(max_length=limits.NAME)
    audience = AudienceField(default=EVERYONE)
