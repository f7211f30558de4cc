from django.conf import settings
from django.db import models

from campaigns.models import Campaign


class RuleChange(models.Model):
    """What a shipped entry said until an upgrade. Nothing, if the upgrade added it."""

    key = models.CharField(max_length=81)
    before = models.JSONField(null=True)


class Notice(models.Model):
    """One GM's news of the changes. Not a `CampaignRow`: it is about this site, and no move touches it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    after = models.BigIntegerField()
    """The last change that is not part of it."""
    is_dismissed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="one_notice_per_gm")]
