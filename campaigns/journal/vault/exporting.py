"""What one viewer may see of the journal, as a zip of Markdown notes that imports as it was."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from io import RawIOBase
from itertools import count
from typing import Any

from campaigns import picture_files
from campaigns.access import visible
from campaigns.gallery.embeds import picture_finder
from campaigns.journal.links import LinkDirectory
from campaigns.journal.vault.notes import EXACT_NAME, name_of_file
from campaigns.journal.vault.paths import Paths
from campaigns.models import JournalEntry, Member, Picture
from campaigns.notes.queries import gm_texts
from campaigns.notes.rules import joined
from campaigns.rules import comments, front_matter
from campaigns.rules.folders import file_name, tidy_folder
from campaigns.rules.labels import distinct, read_labels
from campaigns.rules.link_targets import is_picture_file, last_part, retarget, targets_in, without_ending
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from campaigns.world import figures

_TOP = "Journal"
_FIRST = (
    EXACT_NAME,
    "kind",
    "secret",
    "aliases",
    "tags",
    "epithet",
    "wants",
    "tier",
    "scale",
    "faction",
    "within",
    "pictures",
)


class _Outbox(RawIOBase):
    """What has been written since it was last emptied."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: Any) -> int:
        self._parts.append(bytes(data))
        return len(data)

    def empty(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


def zipped_journal(viewer: Member) -> Iterator[bytes]:
    """The notes are read at once. The pictures are read one at a time, as the zip is sent."""
    export = _Export(viewer)
    return _zipped(viewer.campaign_id, export.notes, export.pictures)


def _zipped(campaign_id: int, notes: dict[str, str], pictures: dict[str, str]) -> Iterator[bytes]:
    outbox = _Outbox()
    with zipfile.ZipFile(outbox, "w") as file:
        for path, text in notes.items():
            _put(file, path, text.encode())
        for path, digest in pictures.items():
            yield outbox.empty()
            _put(file, path, picture_files.read(campaign_id, digest, "full"))
    yield outbox.empty()


def _put(file: zipfile.ZipFile, path: str, data: bytes) -> None:
    """With no date, so that the same journal always gives the same bytes."""
    info = zipfile.ZipInfo(f"{_TOP}/{path}")
    info.external_attr = 0o644 << 16
    file.writestr(info, data, zipfile.ZIP_DEFLATED)


def _claim(wanted: str, taken: set[str]) -> str:
    """Some systems take no notice of case or accents in a file's name."""
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    name = next(each for each in names if fold_name(each) not in taken)
    taken.add(fold_name(name))
    return name


class _Export:
    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer
        self.directory = LinkDirectory(viewer)
        self.gm_texts = gm_texts(viewer)
        self.factions = {each.ref: each.name for each in figures.factions(viewer)}
        self.pictures_of = defaultdict(list)
        for picture in visible(viewer, Picture):
            self.pictures_of[picture.entry_id].append(picture)
        entries = sorted(visible(viewer, JournalEntry), key=lambda each: (each.name, each.is_secret, each.pk))

        # No two notes share a name, in any folders, so that a link needs no path.
        taken: set[str] = set()
        self.stems = {key_of(each): _claim(file_name(each.name) or "Untitled", taken) for each in entries}
        self.places = {each.ref: self.stems[key_of(each)] for each in entries if each.is_place}
        self.path_of = {key_of(each): self._path(each) for each in entries}
        self.paths = Paths(self.path_of.values())

        self.pictures: dict[str, str] = {}
        """The digest for each path."""
        self.notes = {self.path_of[key_of(each)]: self._note(each) for each in entries}

    def _path(self, entry: JournalEntry) -> str:
        folder = tidy_folder(entry.folder) if self.viewer.is_gm else ""
        return f"{folder}/{self.stems[key_of(entry)]}.md".lstrip("/")

    def _note(self, entry: JournalEntry) -> str:
        # A text from an earlier release, or a player's, may still hold comments and front matter.
        text, in_text = comments.split_comments(entry.text.replace("\r\n", "\n"))
        properties, text = front_matter.split_front_matter(text)
        picture_paths = self._name_pictures(entry, text)
        parts = [self._front_matter(entry, properties, picture_paths)]
        gm_text = joined(self.gm_texts.get(key_of(entry), ""), *in_text).strip()
        if self.viewer.is_gm and gm_text:
            # It comes first, where no block of code that the text leaves open can swallow its marks.
            parts.append(f"%%\n{comments.defused(self._relinked(entry, gm_text, {}, {}))}\n%%")
        text = self._relinked(entry, text, entry.links, picture_paths)
        parts.append(comments.with_no_open_comment(text).lstrip("\n"))
        return joined(*parts) + "\n"

    def _name_pictures(self, entry: JournalEntry, text: str) -> dict[Picture, str]:
        """A picture keeps the name that the text gives it. The name of its own file may be a secret."""
        pictures = self.pictures_of[entry.pk]
        find = picture_finder(pictures)
        names: dict[Picture | None, str] = {}
        for target in filter(is_picture_file, targets_in(text)):
            names.setdefault(find(target), file_name(without_ending(last_part(target))))
        taken: set[str] = set()
        paths = {}
        for picture in pictures:
            name = _claim((names.get(picture) or "Picture")[:100].strip(), taken)
            paths[picture] = f"Pictures/{self.stems[key_of(entry)]}/{name}.webp"
            self.pictures[paths[picture]] = picture.data
        return paths

    def _relinked(
        self, entry: JournalEntry, text: str, pinned: dict[str, str], pictures: dict[Picture, str]
    ) -> str:
        """A link that goes by an old name, an alias or a name that no file can have now names the file."""
        find = picture_finder(list(pictures))

        def new_target(target: str) -> str:
            if is_picture_file(target) and (picture := find(target)):
                return pictures[picture]
            folded = fold_name(target)
            key = self.directory.key_for(folded, pinned.get(folded, ""))
            found = self.paths.find(target, self.path_of[key_of(entry)])
            return self.stems[key] if key in self.stems and found != self.path_of[key] else target

        return retarget(text, new_target)

    def _front_matter(
        self, entry: JournalEntry, in_text: front_matter.Properties, pictures: dict[Picture, str]
    ) -> str:
        labels = read_labels(in_text)
        values = {
            EXACT_NAME: entry.name if name_of_file(self.path_of[key_of(entry)]) != entry.name else "",
            "kind": str(entry.kind),
            "aliases": distinct([*entry.aliases, *labels.aliases]),
            "tags": distinct([*entry.tags, *labels.tags]),
            "epithet": entry.epithet,
            "wants": entry.wants,
            "tier": entry.tier,
            "scale": entry.scale,
            "faction": self.factions.get(entry.faction),
            "within": f"[[{self.places[entry.within]}]]" if entry.within in self.places else "",
            "pictures": [
                f"{path}|{each.caption}" if each.caption else path for each, path in pictures.items()
            ],
        }
        properties = labels.rest
        if self.viewer.is_gm:
            properties |= front_matter.read_properties(entry.properties) or {}
        properties = {name: comments.defused(lines) for name, lines in properties.items()}
        properties |= {name: front_matter.written(name, value) for name, value in values.items() if value}
        properties["secret"] = front_matter.written("secret", entry.is_secret)
        in_order = {name: properties[name] for name in _FIRST if name in properties} | properties
        return f"---\n{front_matter.as_lines(in_order)}\n---"
