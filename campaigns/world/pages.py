"""What the page of a person or a place shows, beyond what any journal entry does."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns import registry
from campaigns.models import JournalEntry, Member
from campaigns.rules.text import fold_name
from campaigns.world import figures
from campaigns.world.appearances import appearances, in_brief
from campaigns.world.figures import Figure
from campaigns.world.places import Places
from campaigns.world.ties.queries import TiesOf


@dataclass
class InTheWorld:
    viewer: Member
    entry: JournalEntry

    @cached_property
    def _places(self) -> Places:
        return Places(self.viewer)

    @cached_property
    def places_around(self) -> list[JournalEntry]:
        if self.entry.kind == JournalEntry.Kind.LORE or not self.entry.within:
            return []
        return self._places.around(self.entry)

    @cached_property
    def faction(self) -> Figure | None:
        if not self.entry.faction:
            return None
        return next((each for each in figures.factions(self.viewer) if each.ref == self.entry.faction), None)

    @property
    def has_facts(self) -> bool:
        person = self.entry
        return any([person.wants, person.tier, person.scale, self.faction, self.places_around])

    @property
    def query_for_within(self) -> str:
        """Fills in the form for a new entry here. What is in a secret place is likely to be a secret too."""
        query = f"within={self.entry.ref}"
        return f"{query}&secret=on" if self.entry.is_secret else query

    @cached_property
    def ties(self) -> TiesOf:
        return TiesOf(self.viewer, self.entry)

    @cached_property
    def parts_played(self) -> Any:
        return registry.facts[registry.Fact.PARTS_PLAYED](self.viewer, self.entry)

    @cached_property
    def places_inside(self) -> list[JournalEntry]:
        return self._places.just_inside(self.entry)

    @cached_property
    def _refs_inside(self) -> set[str]:
        return self._places.refs_inside(self.entry) if self.entry.is_place else set()

    @cached_property
    def residents(self) -> list[tuple[Figure, JournalEntry]]:
        """Each person whose home is this place or one inside it, with that home."""
        here = [each for each in figures.people(self.viewer) if each.home in self._refs_inside]
        here.sort(key=lambda each: fold_name(each.name))
        return [(each, self._places.by_ref[each.home]) for each in here]

    @cached_property
    def appearances(self) -> list[tuple[int, list[str]]]:
        """By game session, the latest first. Each is told in order."""
        sessions: dict[int, list[str]] = {}
        for told in appearances(self.viewer, self.entry, self._refs_inside):
            sessions.setdefault(told.game_session, []).insert(0, in_brief(told))
        return list(sessions.items())
