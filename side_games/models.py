from collections.abc import Collection
from typing import ClassVar

from django.db import models

from campaigns import limits
from campaigns.models import CampaignRow
from campaigns.rules.audience import GMS


class Carriable(CampaignRow):
    """A row that holds a result, which a GM may carry into the core game."""

    result_fields: ClassVar[tuple[str, ...]] = ()
    """Those that say what the result is."""

    # What it has become, in words. It may name a secret clock, so only GMs are shown it.
    carried = models.CharField(max_length=limits.SENTENCE, blank=True, default="")

    class Meta(CampaignRow.Meta):
        abstract = True

    def audience_for(self, fields: Collection[str]) -> str:
        if set(fields) == {"carried"}:
            return GMS
        return super().audience_for(fields)

    @property
    def carry_key(self) -> str:
        """Names it among the results of every game."""
        return f"{self._meta.label_lower}:{self.ref}"
