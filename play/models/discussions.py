from django.db import models

from campaigns.fields import GameSessionField, OneOfField
from campaigns.models import CampaignRow
from kingdoms.models import Kingdom
from princesses.models import Princess, PrincessRow
from princesses.rules.sheet import XP_TRACKS


class Discussion(CampaignRow):
    """A downtime discussion, in Winding Down or at any other quiet moment."""

    topic = "affairs"
    belongs_to_game_session = True

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="discussions")
    game_session = GameSessionField()
    prompt = models.TextField()
    is_further = models.BooleanField("after the game session's free one", default=False)
    is_open = models.BooleanField(default=True)


class Reflection(PrincessRow):
    """What one princess took a discussion to be about. It is secret while the discussion is open."""

    topic = "affairs"

    discussion = models.ForeignKey(Discussion, models.RESTRICT, related_name="reflections")
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    track = OneOfField(max_length=10, choices=list(XP_TRACKS))

    class Meta(PrincessRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["discussion", "princess"], name="one_reflection_each"),
        ]
