"""The journal's first page: its people, its places as they nest, and its lore."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models.functions import Left

from campaigns.access import visible
from campaigns.gallery.queries import portraits
from campaigns.models import JournalEntry, Member
from campaigns.rules import nesting
from campaigns.rules.markup import without_marks
from campaigns.rules.text import fold_name

DEEPEST_SHOWN = 5


@dataclass
class Listed:
    entry: JournalEntry
    opening: str
    face_url: str
    inside: "list[Listed]" = field(default_factory=list)


@dataclass(frozen=True)
class ContentsPage:
    viewer: Member
    tag: str = ""
    """Only entries with this tag are listed, if it is given."""

    @cached_property
    def _entries(self) -> list[JournalEntry]:
        entries = visible(self.viewer, JournalEntry).defer("text", "links")
        return sorted(entries.annotate(opening=Left("text", 600)), key=lambda each: fold_name(each.name))

    @cached_property
    def tags(self) -> list[tuple[str, int, bool]]:
        """Each tag, how many entries have it, and whether it is the chosen one."""
        spellings = {fold_name(tag): tag for entry in reversed(self._entries) for tag in entry.tags}
        counts = Counter(fold_name(tag) for entry in self._entries for tag in entry.tags)
        return [(spellings[tag], counts[tag], tag == fold_name(self.tag)) for tag in sorted(counts)]

    @cached_property
    def listed(self) -> list[Listed]:
        entries = self._entries
        if self.tag:
            entries = [each for each in entries if fold_name(self.tag) in map(fold_name, each.tags)]
        faces = portraits(self.viewer, entries)
        return [
            Listed(each, without_marks(vars(each)["opening"]), faces.get(each.pk, "")) for each in entries
        ]

    def _of_kind(self, kind: str) -> list[Listed]:
        return [each for each in self.listed if each.entry.kind == kind]

    @property
    def people(self) -> list[Listed]:
        return self._of_kind(JournalEntry.Kind.PERSON)

    @property
    def lore(self) -> list[Listed]:
        return self._of_kind(JournalEntry.Kind.LORE)

    @cached_property
    def places(self) -> list[Listed]:
        """The outermost ones, each with those inside it."""
        places = {each.entry.ref: each for each in self._of_kind(JournalEntry.Kind.PLACE)}
        within = {ref: each.entry.within for ref, each in places.items()}
        outermost = []
        for ref, place in places.items():
            around = nesting.outwards(within[ref], within)
            if not around or ref in around:
                outermost.append(place)
            else:
                # A very deep place is listed under the deepest one that is indented.
                places[around[-DEEPEST_SHOWN:][0]].inside.append(place)
        return outermost
