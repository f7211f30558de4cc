"""How a faction's relations with each kingdom have changed, and why.

A line that is about a relation belongs to that one. Older releases wrote no such thing, so their lines are
matched by the names in them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q

from campaigns.access import visible
from campaigns.models import Member
from campaigns.rules.lines import Line, ref_about
from factions.models import Faction, Relation
from factions.story.names import entries_naming, faction_names, names_of

# Stored lines hold these wordings, so a new wording needs a pattern beside them.
_LEVEL = r"[-−+]?\d"
_MET = re.compile(rf"(?P<who>.+?)(?: \((?P<bond>patron|opposed|neighbour)\))?: relations (?P<after>{_LEVEL})")
_SHIFTED = re.compile(
    rf"(?P<who>.+?)(?P<by_hand> is set up)?: relations (?P<before>{_LEVEL}) → (?P<after>{_LEVEL})"
    r"(?:\. This is war|\. The war is over)?"
)
_EDITED = " is edited: "


@dataclass(frozen=True)
class Shift:
    game_session: int
    before: int | None
    """None when the faction was put on the board."""
    after: int
    reason: str
    occasion: str
    """The headline of the move that it was part of. It is empty if the shift was the whole move."""


def _level(text: str) -> int:
    return int(text.replace("−", "-"))


def _reason(line: Line, found: re.Match[str]) -> str:
    if found.re is _MET:
        return f"First met ({found['bond']})" if found["bond"] else "First met"
    labels = [reason["label"] for reason in line.get("reasons", [])]
    return ", ".join(labels) or "Set by the GM"


class _Histories:
    """Takes the chronicle's lines, oldest first, and files each shift under its relation."""

    def __init__(self, viewer: Member, faction: Faction, relations: list[Relation]) -> None:
        self.faction = faction
        self.names = faction_names(viewer, faction)
        self.shifts: dict[str, list[Shift]] = {relation.ref: [] for relation in relations}
        self._all_relations = set(visible(viewer, Relation).values_list("ref", flat=True))
        self._pairs = {
            f"{kingdom} and {name}": (relation.ref, name)
            for relation in relations
            for kingdom in names_of(viewer, relation.kingdom)
            for name in self.names
        }
        # Those of its names that another faction has been the last to go by.
        self._taken: set[str] = set()

    def read(self, line: Line, game_session: int, headline: str) -> None:
        text = line["text"]
        if _EDITED in text:
            self._note_owner(line, text.partition(_EDITED)[0])
        found = _SHIFTED.fullmatch(text) or _MET.fullmatch(text)
        if found is None:
            return
        if found["who"] in self._pairs:
            _relation, name = self._pairs[found["who"]]
            self._note_owner(line, name)
        before = None if found.re is _MET else _level(found["before"])
        relation = self._relation_of(line, found, before)
        if relation in self.shifts:
            occasion = "" if headline == text or found.re is _MET else headline
            shift = Shift(game_session, before, _level(found["after"]), _reason(line, found), occasion)
            self.shifts[relation].append(shift)

    def _note_owner(self, line: Line, name: str) -> None:
        owner = ref_about(line, "faction")
        if owner == self.faction.ref:
            self._taken.discard(name)
        elif owner:
            self._taken.add(name)

    def _relation_of(self, line: Line, found: re.Match[str], before: int | None) -> str:
        # One that has been taken off the board since is told by its names, like an older line.
        if ref_about(line, "relation") in self._all_relations:
            return ref_about(line, "relation")
        if found.groupdict().get("by_hand"):
            is_ours = found["who"] in self.names - self._taken
            return self._only_one_at(before) if is_ours else ""
        relation, name = self._pairs.get(found["who"], ("", ""))
        return "" if name in self._taken else relation

    def _only_one_at(self, level: int | None) -> str:
        """The set-up page's line names no kingdom, but it does say where relations stood."""
        there = [ref for ref, shifts in self.shifts.items() if shifts and shifts[-1].after == level]
        return there[0] if len(there) == 1 else ""


def _lines(viewer: Member, names: set[str]) -> Iterator[tuple[Line, int, str]]:
    """Each with its game session and its entry's headline."""
    may_matter = Q(folded__contains=": relations ") | Q(folded__contains=_EDITED)
    entries = entries_naming(viewer, names).filter(may_matter).order_by("pk")
    for game_session, lines in entries.values_list("game_session", "lines"):
        seen = [line for line in lines if viewer.sees(line["audience"]) and "speaker" not in line]
        for line in seen:
            yield line, game_session, seen[0]["text"]


def relations_with_history(viewer: Member, faction: Faction) -> list[tuple[Relation, list[Shift]]]:
    """Its relations with each kingdom, each with its shifts, the newest first."""
    relations = list(visible(viewer, Relation).filter(faction=faction).select_related("kingdom", "clock"))
    if not relations:
        return []
    histories = _Histories(viewer, faction, relations)
    for line, game_session, headline in _lines(viewer, histories.names):
        histories.read(line, game_session, headline)
    for relation in relations:
        relation.faction = faction
    return [(relation, histories.shifts[relation.ref][::-1]) for relation in relations]
