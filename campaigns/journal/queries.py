from dataclasses import dataclass

from django.db.models import QuerySet
from django.db.models.functions import Left

from campaigns.access import visible
from campaigns.models import JournalEntry, Member, Picture, Revision
from campaigns.rules.differences import Piece, differences
from campaigns.rules.markup import without_marks
from campaigns.rules.text import fold_name

Section = tuple[str, list[tuple[JournalEntry, str]]]
HEADINGS = {
    JournalEntry.Kind.PERSON: "People",
    JournalEntry.Kind.PLACE: "Places",
    JournalEntry.Kind.LORE: "Lore",
}


def contents(viewer: Member) -> list[Section]:
    """Under each heading, its entries by title, each with its opening words."""
    entries = visible(viewer, JournalEntry).defer("text", "links").annotate(opening=Left("text", 600))
    in_order = sorted(entries, key=lambda entry: fold_name(entry.name))
    sections: list[Section] = [
        (heading, [(entry, without_marks(entry.opening)) for entry in in_order if entry.kind == kind])
        for kind, heading in HEADINGS.items()
    ]
    return [section for section in sections if section[1]]


def pictures_of(viewer: Member, entry: JournalEntry) -> QuerySet[Picture]:
    return visible(viewer, Picture).filter(entry=entry).defer("data")


def revisions_of(viewer: Member, entry: JournalEntry) -> QuerySet[Revision]:
    return visible(viewer, Revision).filter(entry=entry).select_related("author").order_by("-pk")


@dataclass(frozen=True)
class Comparison:
    before: Revision | None
    """The one before it that this viewer may read."""
    pieces: list[Piece]
    is_current: bool


def compare(viewer: Member, entry: JournalEntry, revision: Revision) -> Comparison:
    before = revisions_of(viewer, entry).filter(pk__lt=revision.pk).first()
    pieces = differences(before.text, revision.text) if before and before.text != revision.text else []
    is_current = (entry.name, entry.kind, entry.text) == (revision.name, revision.kind, revision.text)
    return Comparison(before, pieces, is_current)
