"""What an archive's plain pages tell of the journal, the factions and the maps."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.maps.queries import ShownPin, maps_of, pins_on
from campaigns.models import JournalEntry, Map, Member, Picture
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from campaigns.world import figures
from campaigns.world.places import Places
from campaigns.world.ties.queries import ShownTie, shown_ties
from factions.page_objects import FactionPage
from factions.queries import factions
from pw_site.archives.plain_links import Prose, link_to, picture_path


@dataclass(frozen=True)
class PlainEntry:
    entry: JournalEntry
    facts: dict[str, object]
    text: str
    gm_part: str
    pictures: list[tuple[str, Picture]]


@dataclass
class PlainWorld:
    gm: Member
    prose: Prose

    @cached_property
    def _places(self) -> Places:
        return Places(self.gm)

    @cached_property
    def _faction_links(self) -> dict[str, str]:
        return {each.ref: link_to(each.key, each.name) for each in figures.factions(self.gm)}

    def _facts(self, entry: JournalEntry) -> dict[str, object]:
        facts: dict[str, object] = {}
        if entry.is_person:
            facts = {
                "Title": entry.epithet,
                "Wants": entry.wants,
                "Tier": entry.tier,
                "Scale": entry.scale,
                "Faction": self._faction_links.get(entry.faction),
            }
        place = self._places.by_ref.get(entry.within)
        if place and entry.kind != JournalEntry.Kind.LORE:
            facts["Home" if entry.is_person else "Part of"] = link_to(key_of(place), place.name)
        facts["Also called"] = ", ".join(entry.aliases)
        facts["Tags"] = ", ".join(entry.tags)
        return {label: value for label, value in facts.items() if value}

    def entries(self) -> Iterator[PlainEntry]:
        pictures = defaultdict(list)
        for each in visible(self.gm, Picture):
            pictures[each.entry_id].append((picture_path(Picture, each.ref), each))
        for entry in sorted(visible(self.gm, JournalEntry), key=lambda entry: fold_name(entry.name)):
            text = self.prose.entry(entry)
            yield PlainEntry(entry, self._facts(entry), text, self.prose.gm_part(entry), pictures[entry.pk])

    def ties(self) -> list[ShownTie]:
        return shown_ties(self.gm)

    def factions(self) -> Iterator[tuple[FactionPage, str, str]]:
        """Each with its notes and its GM-only part."""
        for faction in sorted(factions(self.gm), key=lambda faction: fold_name(str(faction))):
            yield FactionPage(self.gm, faction), self.prose.notes(faction.notes), self.prose.gm_part(faction)

    def maps(self) -> Iterator[tuple[Map, str, list[tuple[ShownPin, str]]]]:
        """Each with its picture's path, and its pins with their links."""
        for each in maps_of(self.gm):
            pins = [(shown, link_to(shown.pin.target, shown.name)) for shown in pins_on(self.gm, each)]
            yield each, picture_path(Map, each.ref), pins
