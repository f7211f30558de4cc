from datetime import datetime

from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.deletion import GRACE
from campaigns.models import CampaignRow, Member


class DeletedPrincess(CampaignRow):
    """All that is left of a princess until she is taken back or purged. No archive carries it."""

    topic = "princesses"

    name = models.CharField(max_length=limits.NAME)
    holder = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    deleted_at = models.DateTimeField(default=timezone.now)
    stowed = models.JSONField(default=list)
    """The rows that were taken out with her, to be put back."""

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "deleted princesses"

    @property
    def kept_until(self) -> datetime:
        return self.deleted_at + GRACE

    def is_open_to(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.holder_id == member.pk)
