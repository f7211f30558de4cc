from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.models import CampaignRow, between
from catalogue.models import RuleKey
from kingdoms.rules.stats import STATS


class Kingdom(CampaignRow):
    topic = "kingdoms"

    name = models.CharField(max_length=limits.NAME)
    focus = RuleKey()
    notes = models.TextField(blank=True)

    tier = models.PositiveSmallIntegerField("Tier", default=0)
    treasure = models.PositiveSmallIntegerField("Treasure", default=2)
    standing = models.PositiveSmallIntegerField("Standing", default=0)
    chaos = models.PositiveSmallIntegerField("Chaos", default=0)
    wild = models.PositiveSmallIntegerField("Wild", default=1)
    land = models.PositiveSmallIntegerField("Land", default=1)
    shield = models.PositiveSmallIntegerField("Shield", default=1)
    xp = models.PositiveSmallIntegerField("Kingdom XP", default=0)
    advances = models.PositiveSmallIntegerField("banked advances", default=0)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            *(between(s.name, s.low, s.high) for s in STATS.values()),
        ]

    def get_absolute_url(self) -> str:
        return reverse("kingdom", args=[self.campaign.slug, self.ref])


class Asset(CampaignRow):
    """An improvement or boon. One that is taken twice has two rows."""

    topic = "kingdoms"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="assets")
    rule = RuleKey()
    choice = models.CharField(max_length=limits.NAME, blank=True)
