from django.db import models

from campaigns import limits
from campaigns.models import CampaignRow
from campaigns.rules.audience import EVERYONE
from kingdoms.models import Kingdom
from play.rules.aftermath import STEPS, WILDS
from princesses.models import Princess, PrincessRow


class Affair(CampaignRow):
    """An affair and its aftermath. A kingdom's latest is its current one."""

    topic = "affairs"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="affairs")
    name = models.CharField(max_length=limits.NAME)
    step = models.CharField(max_length=20, choices=STEPS, default="affair")

    succeeded = models.BooleanField("success", default=True)
    threat_tier = models.PositiveSmallIntegerField("threat's Tier", null=True)
    standing_adjustment = models.SmallIntegerField("Standing adjustment", default=0)
    treasure_found = models.SmallIntegerField("Treasure found", default=0)

    wilds = models.CharField("time in the wilds", max_length=10, choices={k: v[0] for k, v in WILDS.items()})
    surges = models.PositiveSmallIntegerField("local surges", default=0)
    chaos_adjustment = models.SmallIntegerField("Chaos adjustment", default=0)

    complication_die = models.PositiveSmallIntegerField(null=True)
    complication_adds_chaos = models.BooleanField("adding Chaos", default=False)
    complication_adjustment = models.SmallIntegerField("complication adjustment", default=0)

    closing_chaos_adjustment = models.SmallIntegerField("Chaos adjustment", default=0)
    prompt = models.CharField(max_length=1000, blank=True)
    discussion_adjustment = models.SmallIntegerField("Kingdom XP adjustment", default=0)


class Participant(PrincessRow):
    topic = "affairs"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="party")
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="outings")


class AppliedStep(CampaignRow):
    topic = "affairs"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="applied")
    step = models.CharField(max_length=20, choices=STEPS)
    sums = models.JSONField()
    """As they stood when it was applied."""

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["affair", "step"], name="a_step_applies_once"),
        ]


class Trouble(CampaignRow):
    """A complication or kingdom-wide surge, listed until it is dealt with."""

    topic = "affairs"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="troubles")
    name = models.CharField(max_length=limits.NAME)
    text = models.TextField()
    effect = models.CharField(max_length=30, blank=True)
    audience = models.TextField(default=EVERYONE)
    is_open = models.BooleanField(default=True)
