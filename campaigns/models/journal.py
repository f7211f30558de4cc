from collections.abc import Collection, Iterable
from typing import Annotated, Any, ClassVar, Self, cast

from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import Field

from campaigns import limits
from campaigns.fields import AudienceField, LongNotesField, NotesField, PipsField, RefField, ShapedJSONField
from campaigns.models.base import CampaignRow
from campaigns.models.campaign import Member
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.merging import CLASH_BEGINS
from campaigns.rules.word_index import index_of
from campaigns.statements.queryset import CompiledQuerySet, CompilingManager

Tag = Annotated[str, Field(min_length=1, max_length=limits.TAG)]
Tags = Annotated[list[Tag], Field(max_length=limits.TAGS)]
Alias = Annotated[str, Field(min_length=1, max_length=limits.NAME)]
Aliases = Annotated[list[Alias], Field(max_length=limits.ALIASES)]

SEARCHED = ("name", "aliases", "epithet", "wants", "tags", "text")
"""The fields of an entry that `JournalWords` is made from. All who see the entry may read them."""


def _keep_words(entries: Iterable["JournalEntry"]) -> None:
    rows = [
        JournalWords(
            entry_id=each.pk, words=index_of([each.name, *each.aliases], each.short_facts, each.text)
        )
        for each in entries
    ]
    JournalWords.objects.bulk_create(
        rows, batch_size=200, update_conflicts=True, update_fields=["words"], unique_fields=["entry"]
    )


class JournalEntries(CompiledQuerySet):
    """Keeps each entry's `JournalWords` up to date, so that no move, undo or import can forget to."""

    def bulk_create(self, *args: Any, **kwargs: Any) -> list["JournalEntry"]:
        entries = super().bulk_create(*args, **kwargs)
        _keep_words(entries)
        return entries

    def update(self, **values: Any) -> int:
        if values.keys().isdisjoint(SEARCHED):
            return super().update(**values)
        # Before the update, after which the filter may no longer match.
        changed = list(self.values_list("pk", flat=True))
        count = super().update(**values)
        _keep_words(JournalEntry.objects.filter(pk__in=changed).only(*SEARCHED))
        return count


class JournalManager(CompilingManager["JournalEntry"]):
    _queryset_class = JournalEntries


class JournalEntry(CampaignRow):
    topic = "journal"
    most_imported = 3 * limits.ENTRIES

    class Kind(models.TextChoices):
        PERSON = "person"
        PLACE = "place"
        LORE = "lore"

    # Not unique: a player must be able to take a title that a secret entry has.
    name = models.CharField("title", max_length=limits.NAME)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.LORE)
    text = LongNotesField(blank=True)
    audience = AudienceField(default=EVERYONE)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    # Each folded name that the text links to, with the key of what it meant to its writer.
    # Keys may be of secrets.
    links = ShapedJSONField(shape=dict[str, str], default=dict)
    tags = ShapedJSONField(shape=Tags, default=list, blank=True)
    # Other names that links and search know it by.
    aliases = ShapedJSONField(shape=Aliases, default=list, blank=True)
    # Only GMs see these two, since "Villains/In disguise" says too much. A folder is a path with slashes.
    folder = models.CharField(max_length=limits.FOLDER, blank=True)
    # The lines of front matter that have no field of their own. An export writes them out again.
    properties = NotesField(blank=True)
    # A person's home, or the place that a place is part of. It may be more secret than this entry.
    # A reference, so that removing a place changes no secret entry, and bringing it back mends the link.
    within = RefField(blank=True, default="")

    # These are a person's.
    epithet = models.CharField("her title", max_length=limits.NAME, blank=True)
    wants = models.CharField("what she wants", max_length=limits.SENTENCE, blank=True)
    tier = PipsField("Tier", default=0)
    scale = PipsField(default=0)
    # A reference, since factions belong to a higher app.
    faction = RefField(blank=True, default="")

    objects: ClassVar[JournalManager] = JournalManager()

    _within_when_read = ""

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "journal entries"
        base_manager_name = "objects"

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        _keep_words([self])

    def get_absolute_url(self) -> str:
        return reverse("journal_entry", args=[self.campaign.slug, self.ref])

    def news_audience(self, fields: Collection[str]) -> str:
        open_fields = set(fields) - {"folder", "properties"}
        if fields and not open_fields:
            return GMS
        # A move from one secret place to another, or to none, changes nothing that a player sees.
        if open_fields == {"within"}:
            stored = JournalEntry.objects.filter(campaign=self.campaign_id, audience=EVERYONE)
            if not stored.filter(ref__in=[self.within, self._within_when_read]).exists():
                return GMS
        return self.audience

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        entry = super().from_db(db, field_names, values)
        entry._within_when_read = vars(entry).get("within", "")
        return entry

    @property
    def short_facts(self) -> list[str]:
        """What a search reads before the text."""
        return [self.epithet, self.wants, ", ".join(self.tags)]

    @property
    def is_person(self) -> bool:
        return self.kind == self.Kind.PERSON

    @property
    def is_place(self) -> bool:
        return self.kind == self.Kind.PLACE

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    @property
    def has_clash(self) -> bool:
        return CLASH_BEGINS in self.text

    def may_be_removed_by(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.author_id == member.pk)


class JournalWords(models.Model):
    """What a search reads in place of an entry. Its own table keeps it out of pages and undo data."""

    entry = models.OneToOneField(JournalEntry, models.CASCADE, primary_key=True, related_name="index")
    words = models.TextField()


def entry_called(row: CampaignRow, ref: str) -> JournalEntry | None:
    """The entry of the row's campaign that has this reference, secret or not. It is read once a request."""
    if not ref:
        return None
    reads = row.campaign.reads
    if reads is None:
        reads = {}
    if (entry_called, ref) not in reads:
        reads[entry_called, ref] = (
            row.campaign.journalentry_set.filter(ref=ref).defer("text", "links").first()
        )
    return cast(JournalEntry | None, reads[entry_called, ref])


class Revision(CampaignRow):
    """An entry as one save left it. One that was saved in secret stays secret after a reveal.

    The others are hidden for as long as their entry is.
    """

    topic = "journal"
    shown_when = models.Q(entry__audience=EVERYONE)

    entry = models.ForeignKey(JournalEntry, models.RESTRICT, related_name="revisions")
    name = models.CharField(max_length=limits.NAME)
    kind = models.CharField(max_length=10, choices=JournalEntry.Kind)
    text = LongNotesField(blank=True)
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


class FormerName(CampaignRow):
    """What something was called before a rename, and who knew it by that name."""

    topic = "journal"

    key = models.CharField(max_length=100)
    name = models.TextField()
    audience = AudienceField(default=EVERYONE)
