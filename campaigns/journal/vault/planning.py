"""The entries that a vault would add to the journal as it is now. The preview and the import share it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from campaigns import limits
from campaigns.access import visible
from campaigns.engine.refusals import digest
from campaigns.journal.links import LinkDirectory
from campaigns.journal.vault.notes import Note
from campaigns.journal.vault.paths import Paths, folder_of
from campaigns.journal.vault.reading import Vault
from campaigns.models import JournalEntry, Member
from campaigns.notes.queries import gm_texts
from campaigns.rules import nesting
from campaigns.rules.folders import tidy_folder
from campaigns.rules.front_matter import as_lines
from campaigns.rules.link_targets import last_part, readings, retarget
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from campaigns.world import figures


@dataclass
class Planned:
    note: Note
    entry: JournalEntry
    """Not yet saved."""
    remarks: list[str]
    gm_text: str = ""


@dataclass
class Plan:
    planned: list[Planned] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)

    @property
    def fingerprint(self) -> str:
        """It changes if the journal changes so that other entries would be made."""
        return digest([(each.note.path, each.entry.name) for each in self.planned])

    @property
    def kinds(self) -> dict[str, int]:
        return dict(Counter(each.entry.kind for each in self.planned))

    @property
    def public_count(self) -> int:
        return sum(each.note.is_public for each in self.planned)

    @property
    def picture_count(self) -> int:
        return sum(len(each.note.pictures) for each in self.planned)

    @property
    def remarked(self) -> list[Planned]:
        return [each for each in self.planned if each.remarks]

    @property
    def by_folder(self) -> list[tuple[str, list[Planned]]]:
        folders = defaultdict(list)
        for each in self.planned:
            folders[each.entry.folder].append(each)
        return sorted(folders.items())

    @property
    def left_out_by_reason(self) -> list[tuple[str, list[str]]]:
        """The rarest reason first, since it is the likeliest to be a surprise."""
        reasons = defaultdict(list)
        for path, why in sorted(self.left_out.items()):
            reasons[why].append(path)
        return sorted(reasons.items(), key=lambda pair: len(pair[1]))


def plan_import(gm: Member, vault: Vault) -> Plan:
    return _Planner(gm, vault).plan


class _Planner:
    def __init__(self, gm: Member, vault: Vault) -> None:
        self.gm = gm
        self.plan = Plan(left_out=dict(vault.left_out))
        self.existing = list(visible(gm, JournalEntry).defer("links", "properties"))
        self.gm_parts = gm_texts(gm)
        self.by_path: dict[str, JournalEntry] = {}
        """The entry that stands for each note, whether it is new or was imported before."""
        self._name_entries(vault.notes)

        self.paths = Paths(self.by_path)
        self.directory = LinkDirectory(gm)
        self.by_key = {key_of(each): each for each in [*self.existing, *self.by_path.values()]}
        self.by_name = {fold_name(each.entry.name): each.entry for each in self.plan.planned}
        self.by_alias = {
            fold_name(name): each.entry for each in self.plan.planned for name in each.note.aliases
        }
        self.factions = {fold_name(each.name): each.ref for each in figures.factions(gm)}
        self.within = {each.ref: each.within for each in self.by_key.values() if each.is_place}
        for each in self.plan.planned:
            self._link(each)
            self._place(each)

    def _name_entries(self, notes: list[Note]) -> None:
        alike = defaultdict(list)
        for entry in self.existing:
            alike[entry.folder, entry.text].append(entry)
        names = _Names(
            {fold_name(each.name) for each in self.existing}, {fold_name(each.name) for each in notes}
        )
        # Of two notes with one name, the one nearer the top keeps it, as it keeps the links.
        for note in sorted(notes, key=lambda note: (note.path.count("/"), note.path)):
            folder = tidy_folder(folder_of(note.path))
            twin = next((each for each in alike[folder, note.text] if self._is_twin(each, note)), None)
            if twin:
                self.by_path[note.path] = twin
                self.plan.left_out[note.path] = (
                    "The journal already has it, in that folder and with the same text."
                )
                continue
            name = names.claim(note, last_part(folder))
            remarks = list(note.remarks)
            if name != note.name:
                holder = "The journal" if fold_name(note.name) in names.in_journal else "Another note"
                remarks.append(f"{holder} already has the name {note.name}.")
            entry = JournalEntry(
                name=name,
                kind=note.kind,
                text=note.text,
                folder=folder,
                tags=note.tags,
                aliases=note.aliases,
                author_id=self.gm.pk,
                **note.facts,
            )
            self.by_path[note.path] = entry
            self.plan.planned.append(Planned(note, entry, remarks))

    def _is_twin(self, entry: JournalEntry, note: Note) -> bool:
        """Whether the note was imported before, perhaps under a longer name, and has gained no comment."""
        if entry.name != note.name and not entry.name.startswith(f"{note.name} ("):
            return False
        return note.gm_text in self.gm_parts.get(key_of(entry), "")

    def _key_for(self, target: str, note: Note) -> str:
        """A note of the vault comes first, then whatever the campaign has by that name, then an alias."""
        if path := self.paths.find(target, note.path):
            return key_of(self.by_path[path])
        folded = fold_name(target)
        if folded in self.by_name:
            return key_of(self.by_name[folded])
        item = self.directory.follow(folded)
        aliased = next((self.by_alias[name] for name in readings(folded) if name in self.by_alias), None)
        # The writer meant her own note, and not a rule of the game that has the same name.
        if aliased and (item is None or item.opens_aside):
            return key_of(aliased)
        return item.key if item else ""

    def _link(self, planned: Planned) -> None:
        note = planned.note
        planned.entry.links = {name: self._key_for(name, note) for name in note.links}

        def under_its_new_name(target: str) -> str:
            entry = self.by_path.get(self.paths.find(target, note.path))
            if entry is None or fold_name(entry.name) in readings(fold_name(target)):
                return target
            return entry.name

        # A GM-only part's links go by name alone.
        reworded = retarget(note.gm_text, under_its_new_name)
        planned.gm_text = reworded if len(reworded) <= limits.ENTRY else note.gm_text

    def _place(self, planned: Planned) -> None:
        """A faction or a place that is not found stays among the properties."""
        note, entry = planned.note, planned.entry
        properties = dict(note.properties)
        if note.faction:
            entry.faction = self.factions.get(fold_name(note.faction), "")
            if entry.faction:
                del properties["faction"]
            elif entry.is_person:
                planned.remarks.append(f"This campaign has no faction called {note.faction[: limits.NAME]}.")
        place = self._place_around(planned)
        if place and entry.ref not in nesting.outwards(place.ref, self.within):
            entry.within = place.ref
            properties.pop("within", None)
            if entry.is_place:
                self.within[entry.ref] = place.ref
        elif "within" in properties and note.within:
            planned.remarks.append(f"{note.within[: limits.NAME]} is no place that it can be in.")
        entry.properties = as_lines(properties)

    def _place_around(self, planned: Planned) -> JournalEntry | None:
        """The one that its front matter names, or else the one that its nearest folder is named for."""
        note = planned.note
        if note.is_exported:
            targets = [note.within] if note.within else []
        elif note.kind == JournalEntry.Kind.LORE:
            targets = []
        else:
            targets = [note.within] if note.within else folder_of(note.path).split("/")[::-1]
        for target in filter(None, targets):
            place = self.by_key.get(self._key_for(target, note))
            if place and place.is_place and place is not planned.entry:
                return place
        return None


@dataclass
class _Names:
    """Gives each note a name of its own. The sets hold folded names."""

    in_journal: set[str]
    of_notes: set[str]
    # A secret entry and a public one may share a name, as they may in the journal.
    claimed: set[tuple[str, bool]] = field(default_factory=set)
    last_number: Counter[str] = field(default_factory=Counter)

    def claim(self, note: Note, folder: str) -> str:
        """Its own name, else that with its folder, else that with a number."""
        name = note.name
        ending = folder[: limits.NAME // 2]
        while not self._is_free(name, note):
            if not ending:
                self.last_number[note.name] += 1
                ending = str(self.last_number[note.name] + 1)
            name = f"{note.name[: limits.NAME - len(ending) - 3]} ({ending})"
            ending = ""
        self.claimed.add((fold_name(name), note.is_public))
        return name

    def _is_free(self, name: str, note: Note) -> bool:
        folded = fold_name(name)
        if folded in self.in_journal or (folded, note.is_public) in self.claimed:
            return False
        return name == note.name or folded not in self.of_notes
