from django.db import models

from campaigns import limits
from campaigns.models import CampaignRow, Clock
from kingdoms.models.kingdom import Kingdom
from kingdoms.rules.growth import REWARDS


class Project(CampaignRow):
    """Clocks that earn the kingdom a reward when all of them are full."""

    topic = "kingdoms"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="projects")
    name = models.CharField(max_length=limits.NAME)
    reward = models.CharField(max_length=20, choices=REWARDS, blank=True)
    is_open = models.BooleanField(default=True)


class Stage(CampaignRow):
    """One of a project's clocks."""

    topic = "kingdoms"
    seen_with = "clock"

    project = models.ForeignKey(Project, models.RESTRICT, related_name="stages")
    clock = models.OneToOneField(Clock, models.RESTRICT, related_name="stage")
