"""How a kingdom stands at the end of a game session, and what has changed since the one before."""

from typing import Any

from campaigns.models import Clock
from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import signed
from factions.queries import relations
from kingdoms.models import Kingdom
from kingdoms.rules.stats import STATS
from play.aftermath.rules import STEPS
from play.game_sessions.queries.faction_names import FactionNames
from play.progress.queries.evening import current_affair


def _still_open(kingdom: Kingdom) -> list[str]:
    found = []
    affair = current_affair(kingdom)
    if affair and affair.step != "done":
        found.append(f"{affair.name}, at {STEPS[affair.step]}")
    for trouble in kingdom.troubles.filter(is_open=True, audience=EVERYONE):
        found.append(trouble.name)
    clocks = kingdom.campaign.clock_set.filter(audience=EVERYONE, name_only=False, part_of="", put_away=False)
    for clock in clocks:
        is_finished_project = clock.kind == Clock.Kind.PROJECT and clock.filled >= clock.segments
        if not is_finished_project:
            found.append(f"{clock.name} ({clock.filled}/{clock.segments})")
    return found


def numbers_of(kingdom: Kingdom) -> dict[str, Any]:
    """The part of its standing that the charts draw."""
    board = relations(kingdom)
    return {
        "stats": {name: getattr(kingdom, name) for name in STATS},
        "relations": {relation.faction.ref: relation.level for relation in board},
        "names": {relation.faction.ref: str(relation) for relation in board},
    }


def standing_of(kingdom: Kingdom) -> dict[str, Any]:
    """What anyone may know of how a kingdom stands, in the shape of `Sitting.closing`."""
    return {**numbers_of(kingdom), "open": _still_open(kingdom)}


def changes_between(before: dict[str, Any], after: dict[str, Any], factions: FactionNames) -> list[str]:
    """`before` is empty in a kingdom's first game session."""
    changes = []
    old_stats = before.get("stats", {})
    for name, value in after["stats"].items():
        if old_stats.get(name, 0) == value:
            continue
        if old_stats:
            changes.append(f"{STATS[name].label} {old_stats[name]} → {value}")
        else:
            changes.append(f"{STATS[name].label} {value}")
    old_relations = factions.relations_in(before)
    for faction, level in factions.relations_in(after).items():
        name = factions.name_of(faction)
        if faction not in old_relations:
            changes.append(f"{name} {signed(level)}")
        elif old_relations[faction] != level:
            changes.append(f"{name} {signed(old_relations[faction])} → {signed(level)}")
    return changes
