from django.db import models

from campaigns import limits
from campaigns.models import CampaignRow, Clock, between
from catalogue.models import RuleKey
from factions.rules import ALLIED, WAR
from kingdoms.models import Kingdom

RELATIONS = "relations"
"""What a relations clock is part of."""


class Faction(CampaignRow):
    """Any group that kingdoms have relations with, once it has entered the story."""

    topic = "factions"

    name = models.CharField(max_length=limits.NAME)
    tier = models.PositiveSmallIntegerField("Tier", default=0)
    rule = RuleKey(blank=True)


class Relation(CampaignRow):
    topic = "factions"

    class Bond(models.TextChoices):
        PATRON = "patron"
        OPPOSED = "opposed"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="relations")
    faction = models.ForeignKey(Faction, models.RESTRICT, related_name="relations")
    level = models.SmallIntegerField("relations", default=0)
    clock = models.OneToOneField(Clock, models.RESTRICT, related_name="relation")
    bond = models.CharField(max_length=10, choices=Bond, blank=True)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            between("level", WAR, ALLIED),
            models.UniqueConstraint(fields=["kingdom", "faction"], name="one_relation_per_pair"),
        ]

    def __str__(self) -> str:
        return self.faction.name
