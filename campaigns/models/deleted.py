from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models.base import CampaignRow

GRACE = timedelta(days=limits.DAYS_TO_TAKE_BACK)


class DeletedRow(CampaignRow):
    """All that is left of something until it is taken back or purged. No archive carries it."""

    name = models.CharField(max_length=limits.NAME)
    deleted_at = models.DateTimeField(default=timezone.now)
    stowed = models.JSONField(default=list)
    """The rows that were taken out with it, to be put back."""

    class Meta(CampaignRow.Meta):
        abstract = True

    @property
    def kept_until(self) -> datetime:
        return self.deleted_at + GRACE
