"""What the journal's pages show. Each part is read only if a stale region asks for it."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.utils.html import escape

from campaigns.access import visible
from campaigns.gallery.queries import pictures_of
from campaigns.journal import links
from campaigns.journal.rendering import render_text
from campaigns.maps.queries import pins_of
from campaigns.models import JournalEntry, Member, Picture, Pin, Revision
from campaigns.notes.queries import GmPartPanel
from campaigns.rules.differences import Piece, differences
from campaigns.rules.text import fold_name
from campaigns.world.pages import InTheWorld


def people_by_name(viewer: Member) -> list[JournalEntry]:
    people = visible(viewer, JournalEntry).filter(kind=JournalEntry.Kind.PERSON).defer("text", "links")
    return sorted(people, key=lambda person: fold_name(person.name))


def with_secrecy(entry: JournalEntry) -> str:
    """Its name, as a list of choices gives it."""
    return f"{entry.name} (secret)" if entry.is_secret else entry.name


def revisions_of(viewer: Member, entry: JournalEntry) -> QuerySet[Revision]:
    return visible(viewer, Revision).filter(entry=entry).select_related("author").order_by("-pk")


@dataclass(frozen=True)
class EntryPage:
    viewer: Member
    entry: JournalEntry

    @property
    def topics(self) -> str:
        return links.linked_topics()

    @cached_property
    def text_as_html(self) -> str:
        return render_text(self.viewer, self.entry, self.entry.text)

    @cached_property
    def pictures(self) -> list[Picture]:
        return pictures_of(self.viewer, self.entry)

    @property
    def text_shows_every_picture(self) -> bool:
        return bool(self.pictures) and all(escape(each.url()) in self.text_as_html for each in self.pictures)

    @cached_property
    def mentions(self) -> list[links.Mention]:
        return links.mentions(self.viewer, self.entry)

    @cached_property
    def face_url(self) -> str:
        return self.pictures[0].url("face") if self.pictures and self.entry.is_person else ""

    @cached_property
    def gm_part(self) -> GmPartPanel:
        return GmPartPanel(self.viewer, self.entry)

    @cached_property
    def pins(self) -> list[Pin]:
        return pins_of(self.viewer, self.entry)

    @cached_property
    def world(self) -> InTheWorld:
        return InTheWorld(self.viewer, self.entry)

    @property
    def mention_topics(self) -> str:
        return links.mention_topics()

    @property
    def can_hide(self) -> bool:
        return self.viewer.is_gm and not self.entry.is_secret

    @property
    def can_remove(self) -> bool:
        return self.entry.may_be_removed_by(self.viewer)


@dataclass(frozen=True)
class RevisionPage:
    viewer: Member
    entry: JournalEntry
    revision: Revision

    @property
    def topics(self) -> str:
        return links.linked_topics()

    @cached_property
    def text_as_html(self) -> str:
        return render_text(self.viewer, self.entry, self.revision.text)

    @cached_property
    def before(self) -> Revision | None:
        """The latest earlier revision that this viewer may read."""
        return revisions_of(self.viewer, self.entry).filter(pk__lt=self.revision.pk).first()

    @cached_property
    def text_changes(self) -> list[Piece]:
        if self.before is None or self.before.text == self.revision.text:
            return []
        return differences(self.before.text, self.revision.text)

    @property
    def is_current(self) -> bool:
        return (
            self.entry.name == self.revision.name
            and self.entry.kind == self.revision.kind
            and self.entry.text == self.revision.text
        )

    @property
    def can_restore(self) -> bool:
        return self.viewer.plays and not self.is_current
