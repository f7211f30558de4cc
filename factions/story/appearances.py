"""The entries of the chronicle in which a faction has appeared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from campaigns.engine.kinds import QUIET_KINDS
from campaigns.models import Entry, Member
from campaigns.notes.moves import save_gm_part
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Line, ref_about
from campaigns.rules.markup import without_marks
from factions.models import Faction
from factions.moves import board
from factions.story.names import entries_naming, faction_names

# These change its page, and are no part of its story.
_UPKEEP = {
    each.kind for each in (board.edit_faction, board.describe_faction, board.choose_emblem, save_gm_part)
}


@dataclass(frozen=True)
class Appearance:
    ref: str
    """Of the entry."""
    game_session: int
    headline: str
    details: list[str]
    """The entry's other lines that name the faction."""
    is_secret: bool


def _plain(line: Line) -> str:
    return without_marks(line["text"]) if "speaker" in line else line["text"]


def _all_appearances(viewer: Member, faction: Faction, before: Entry | None) -> Iterator[Appearance]:
    names = faction_names(viewer, faction)
    # Whole words, with their capitals: "nowhere" and "Nowhereville" are not Nowhere.
    named = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def concerns_it(line: Line) -> bool:
        about = ref_about(line, "faction")
        return about == faction.ref or bool(named.search(line["text"]))

    entries = entries_naming(viewer, names).exclude(kind__in=QUIET_KINDS | _UPKEEP).order_by("-pk")
    if before is not None:
        entries = entries.filter(pk__lt=before.pk)
    for ref, game_session, lines in entries.values_list("ref", "game_session", "lines").iterator(100):
        seen = [line for line in lines if viewer.sees(line["audience"])]
        found = [line for line in seen if concerns_it(line)]
        if found:
            details = [_plain(line) for line in found if line is not seen[0]]
            is_secret = all(line["audience"] != EVERYONE for line in found)
            yield Appearance(ref, game_session, _plain(seen[0]), details, is_secret)


def appearances(
    viewer: Member, faction: Faction, limit: int, before: Entry | None = None
) -> list[Appearance]:
    """Newest first."""
    return list(islice(_all_appearances(viewer, faction, before), limit))
