from django.db import models

from campaigns import limits
from campaigns.fields import WebPField
from campaigns.models.base import CampaignRow
from campaigns.models.journal import JournalEntry

PICTURE_SIDE = 1400


class Picture(CampaignRow):
    topic = "journal"
    seen_with = "entry"

    entry = models.ForeignKey(JournalEntry, models.RESTRICT, related_name="pictures")
    caption = models.CharField(max_length=limits.NAME, blank=True)
    data = WebPField(side=PICTURE_SIDE)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
