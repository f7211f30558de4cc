from django.db import models

from campaigns.fields import LongNotesField
from campaigns.models.base import CampaignRow
from campaigns.rules.audience import GMS


class GmPart(CampaignRow):
    """What only GMs know of a journal entry, a faction or a princess."""

    topic = "gm-parts"
    audience = GMS

    # Of the row that it is about.
    key = models.CharField(max_length=100)
    text = LongNotesField(blank=True)

    class Meta(CampaignRow.Meta):
        verbose_name = "GM-only part"
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "key"], name="one_gm_part_per_row"),
        ]
