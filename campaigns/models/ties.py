from collections.abc import Collection

from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models.base import CampaignRow
from campaigns.models.journal import JournalEntry
from campaigns.rules.audience import EVERYONE, GMS

_OF_AN_ENTRY = f"{JournalEntry._meta.label_lower}/"


class Tie(CampaignRow):
    """What one princess, person or faction is to another. Only those who see both ends see it."""

    topic = "ties"
    most_imported = limits.IMPORTED_ROWS

    # The keys of its two ends. It outlasts them unseen, and so returns if their removal is undone.
    source = models.CharField(max_length=100)
    target = models.CharField(max_length=100)
    words = models.CharField(max_length=limits.NAME)
    audience = AudienceField(default=EVERYONE)

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    def audience_for(self, fields: Collection[str]) -> str:
        ends = (self.source, self.target)
        people = [end.removeprefix(_OF_AN_ENTRY) for end in ends if end.startswith(_OF_AN_ENTRY)]
        if (
            people
            and JournalEntry.objects.filter(campaign=self.campaign_id, ref__in=people, audience=GMS).exists()
        ):
            return GMS
        return self.audience
