from django.db import models

from campaigns.models import CampaignRow, Member
from campaigns.rules.audience import EVERYONE
from dice.service import PoolResult
from princesses.models import Princess


class Roll(CampaignRow):
    """A roll that stands. It keeps what was chosen, so that it can be amended or followed up."""

    topic = "log"

    princess = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="rolls")
    kind = models.CharField(max_length=30)
    choices = models.JSONField()
    pool = models.SmallIntegerField()
    faces = models.JSONField()
    typed = models.BooleanField(default=False)
    position = models.CharField(max_length=10, blank=True)
    effect = models.SmallIntegerField(null=True)
    audience = models.TextField(default=EVERYONE)
    resisted = models.BooleanField(default=False)
    tags = models.JSONField(default=list)
    surge = models.PositiveSmallIntegerField("row of its local surge", default=0)
    roller = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    game_session = models.PositiveIntegerField()

    @property
    def result(self) -> PoolResult:
        return PoolResult(self.pool, tuple(self.faces))
