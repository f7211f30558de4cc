from django.db import models

from campaigns import limits
from campaigns.models import CampaignRow
from play.models.affair import Affair
from princesses.models import Princess, PrincessRow


class FreeTimeLine(PrincessRow):
    """An action that a princess spent, bought or was given."""

    topic = "affairs"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="free_time")
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=30)
    label = models.CharField(max_length=limits.NAME)
    actions = models.SmallIntegerField()


class Reflection(PrincessRow):
    """What one princess took the Winding Down discussion to be about."""

    topic = "affairs"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="reflections")
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    track = models.CharField(max_length=10)

    class Meta(PrincessRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["affair", "princess"], name="one_reflection_each"),
        ]
