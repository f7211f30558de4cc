from django.db import models

from campaigns import limits
from campaigns.models.base import CampaignRow


class Boundary(CampaignRow):
    """A line or a veil. It has no author, so that nobody has to explain it."""

    topic = "safety"
    most_imported = limits.IMPORTED_ROWS

    class Kind(models.TextChoices):
        LINE = "line"
        VEIL = "veil"

    kind = models.CharField(max_length=10, choices=Kind)
    text = models.CharField(max_length=limits.SENTENCE)

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "lines and veils"
