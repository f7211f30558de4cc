from django.db import models

from campaigns import limits
from campaigns.fields import WebPField
from campaigns.models.base import CampaignRow
from campaigns.models.journal import JournalEntry
from campaigns.pictures import FULL_SIDE, Size, query_for
from campaigns.registry import path_to


class PictureFile(models.Model):
    """A picture's bytes, once for each campaign. Rows and undo data name it by its digest.

    It never changes, so it is no `CampaignRow`. Only a row that names it says who may see it.
    """

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE)
    digest = models.CharField(max_length=32)
    # Smallest first: SQLite reads through the columns that come before the one that is asked for.
    face = models.BinaryField()
    # Empty if the full size is small enough for a page.
    page = models.BinaryField()
    full = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "digest"], name="a_picture_is_kept_once")]


class Picture(CampaignRow):
    topic = "journal"
    seen_with = "entry"

    entry = models.ForeignKey(JournalEntry, models.RESTRICT, related_name="pictures")
    caption = models.CharField(max_length=limits.NAME, blank=True)
    # What the entry's text calls it, as in ![[map.png]]. No page shows it.
    file_name = models.CharField(max_length=400, blank=True)
    data = WebPField(side=FULL_SIDE)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    # Chosen to come first. An entry's first picture is its portrait, chosen or not.
    is_first = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        ordering = ["-is_first", "pk"]

    def url(self, size: Size = "page") -> str:
        return path_to(self, "journal_picture", self.ref) + query_for(self.data, size)

    @property
    def full_url(self) -> str:
        return self.url("full")
