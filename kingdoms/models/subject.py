from django.db import models

from campaigns import limits
from campaigns.models import CampaignRow, between
from catalogue.models import RuleKey
from kingdoms.models.kingdom import Kingdom
from kingdoms.rules.subjects import FED_UP


class Subject(CampaignRow):
    topic = "kingdoms"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="subjects")
    name = models.CharField("type", max_length=limits.NAME)
    trait = models.CharField(max_length=10)
    are_fairies = models.BooleanField("fairies", default=False)
    harm = models.PositiveSmallIntegerField("Harm", default=0)
    acted_in = models.PositiveIntegerField("game session in which they last acted", default=0)

    class Meta(CampaignRow.Meta):
        verbose_name = "subject group"
        constraints = [*CampaignRow.Meta.constraints, between("harm", 0, FED_UP)]


class Quirk(CampaignRow):
    """A subject group's strength or weakness."""

    topic = "kingdoms"

    subject = models.ForeignKey(Subject, models.RESTRICT, related_name="quirks")
    rule = RuleKey(kinds=["strength", "weakness"])
    choice = models.CharField(max_length=limits.NAME, blank=True)
