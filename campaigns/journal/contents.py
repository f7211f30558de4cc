"""The journal's first page: its people, its places as they nest, and its lore."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models.functions import Left

from campaigns.access import visible
from campaigns.gallery.queries import portraits
from campaigns.models import JournalEntry, Member
from campaigns.rules import nesting
from campaigns.rules.comments import split_comments
from campaigns.rules.folders import with_parents
from campaigns.rules.front_matter import looks_like_front_matter
from campaigns.rules.markup import as_read, without_marks
from campaigns.rules.text import fold_name

DEEPEST_SHOWN = 5


@dataclass
class Listed:
    entry: JournalEntry
    opening: str
    face_url: str
    inside: "list[Listed]" = field(default_factory=list)


def _opening(start: str) -> str:
    """The start of a text may end in the middle of a comment, or of its front matter."""
    words = as_read(split_comments(start, open_ended=True)[0])
    return "" if looks_like_front_matter(words) else without_marks(words)


@dataclass(frozen=True)
class Filter:
    """Either may be empty, and then admits every entry."""

    tag: str = ""
    folder: str = ""

    def admits(self, entry: JournalEntry) -> bool:
        if self.tag and fold_name(self.tag) not in map(fold_name, entry.tags):
            return False
        return not self.folder or self.folder in with_parents(entry.folder)


@dataclass(frozen=True)
class ContentsPage:
    viewer: Member
    tag: str = ""
    folder: str = ""
    """Only a GM's page has one."""

    @cached_property
    def _entries(self) -> list[JournalEntry]:
        entries = visible(self.viewer, JournalEntry).defer("text", "links", "properties")
        return sorted(entries.annotate(opening=Left("text", 600)), key=lambda each: fold_name(each.name))

    @cached_property
    def tags(self) -> list[tuple[str, int, bool]]:
        """Each tag, how many entries have it, and whether it is the chosen one."""
        spellings = {fold_name(tag): tag for entry in reversed(self._entries) for tag in entry.tags}
        counts = Counter(fold_name(tag) for entry in self._entries for tag in entry.tags)
        return [(spellings[tag], counts[tag], tag == fold_name(self.tag)) for tag in sorted(counts)]

    @cached_property
    def folders(self) -> list[tuple[str, int]]:
        """Each that is just inside the chosen folder, and how many entries it holds at any depth."""
        if not self.viewer.is_gm:
            return []
        counts = Counter(folder for entry in self._entries for folder in with_parents(entry.folder))
        inside = [folder for folder in counts if folder.rpartition("/")[0] == self.folder]
        return [(folder, counts[folder]) for folder in sorted(inside, key=fold_name)]

    @property
    def open_folders(self) -> list[str]:
        return with_parents(self.folder)

    @property
    def secret_count(self) -> int:
        return sum(each.entry.is_secret for each in self.listed)

    @cached_property
    def listed(self) -> list[Listed]:
        entries = list(filter(Filter(self.tag, self.folder).admits, self._entries))
        faces = portraits(self.viewer, entries)
        return [Listed(each, _opening(vars(each)["opening"]), faces.get(each.pk, "")) for each in entries]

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
