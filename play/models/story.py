"""What is kept beside the recaps, which are themselves told afresh from the chronicle."""

from django.db import models

from campaigns.fields import AudienceField, GameSessionField, RefField
from campaigns.models import CampaignRow, Member
from campaigns.rules.audience import EVERYONE


class DroppedLine(CampaignRow):
    """A sentence that the group has taken out of a recap. It is as secret as the sentence."""

    topic = "recaps"

    # A reference and no foreign key, so that it never stands in the way of undoing the entry.
    entry = RefField()
    part = models.CharField(max_length=10)
    audience = AudienceField(default=EVERYONE)


class Dismissal(CampaignRow):
    """A member has put away the "Previously" that tells of this game session."""

    topic = "recaps"

    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    game_session = GameSessionField()
    audience = AudienceField()
