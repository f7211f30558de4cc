from collections.abc import Collection

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns import limits
from campaigns.fields import AudienceField, NotesField, ShapedJSONField, WebPField
from campaigns.models.base import CampaignRow
from campaigns.models.campaign import Member
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.merging import CLASH_BEGINS

PICTURE_SIDE = 1400


class JournalEntry(CampaignRow):
    topic = "journal"
    most_imported = limits.IMPORTED_ROWS

    class Kind(models.TextChoices):
        PERSON = "person"
        PLACE = "place"
        LORE = "lore"

    # Not unique: a player must be able to take a title that a secret entry has.
    name = models.CharField("title", max_length=limits.NAME)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.LORE)
    text = NotesField(blank=True)
    audience = AudienceField(default=EVERYONE)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    # Each folded name that the text links to, with the key of what it meant to its writer.
    # Keys may be of secrets.
    links = ShapedJSONField(shape=dict[str, str], default=dict)

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "journal entries"

    def get_absolute_url(self) -> str:
        return reverse("journal_entry", args=[self.campaign.slug, self.ref])

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    @property
    def has_clash(self) -> bool:
        return CLASH_BEGINS in self.text

    def may_be_removed_by(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.author_id == member.pk)


class Revision(CampaignRow):
    """An entry as one save left it. One that was saved in secret stays secret after a reveal.

    The others are hidden for as long as their entry is.
    """

    topic = "journal"
    shown_when = models.Q(entry__audience=EVERYONE)

    entry = models.ForeignKey(JournalEntry, models.RESTRICT, related_name="revisions")
    name = models.CharField(max_length=limits.NAME)
    kind = models.CharField(max_length=10, choices=JournalEntry.Kind)
    text = NotesField(blank=True)
    audience = AudienceField(default=EVERYONE)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    # What the save did: written, edited, restored or revealed.
    deed = models.CharField(max_length=10)
    created_at = models.DateTimeField(default=timezone.now)

    def audience_for(self, fields: Collection[str]) -> str:
        return GMS if self.entry.is_secret else self.audience

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE


class Picture(CampaignRow):
    topic = "journal"
    seen_with = "entry"

    entry = models.ForeignKey(JournalEntry, models.RESTRICT, related_name="pictures")
    caption = models.CharField(max_length=limits.NAME, blank=True)
    data = WebPField(side=PICTURE_SIDE)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()


class FormerName(CampaignRow):
    """What something was called before a rename, and who knew it by that name."""

    topic = "journal"

    key = models.CharField(max_length=100)
    name = models.TextField()
    audience = AudienceField(default=EVERYONE)
