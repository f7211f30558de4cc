from dataclasses import dataclass

from campaigns.rules.sums import Sum
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target

STANDING_CAP = 12
CHAOS_TRACK = 10
XP_TRACK = 10
DANGEROUS_WILD = 5


@dataclass(frozen=True)
class Stat:
    name: str
    label: str
    rule: str
    low: int = 0
    high: int = 99


STATS = {
    stat.name: stat
    for stat in (
        Stat("tier", "Tier", "topic/tier", high=10),
        Stat("treasure", "Treasure", "topic/treasure", high=999),
        Stat("standing", "Standing", "topic/standing", high=STANDING_CAP),
        Stat("chaos", "Chaos", "topic/chaos", high=CHAOS_TRACK - 1),
        Stat("wild", "Wild", "topic/wild"),
        Stat("land", "Land", "topic/land", low=1),
        Stat("shield", "Shield", "topic/shield"),
        Stat("xp", "Kingdom XP", "topic/kingdom-xp", high=XP_TRACK - 1),
        Stat("advances", "Advances", "topic/kingdom-xp"),
    )
}


def treasure_cap(modifiers: Modifiers) -> Sum:
    cap = Sum.of("Any kingdom", 8, "topic/treasure") + modifiers.sum(Target.TREASURE_CAP)
    return cap.at_least(0).at_most(STATS["treasure"].high)


def within_cap(change: Sum, now: int, cap: int) -> Sum:
    """The change with a line for whatever the cap, or zero, cuts off. A lowered cap only limits gains."""
    capped = change.at_most(max(0, cap - now), f"Lost over the cap of {cap}")
    return capped.at_least(-now, "None left to lose")


def standing_change(change: Sum, now: int, modifiers: Modifiers) -> Sum:
    if change.total > 0:
        change = (change + modifiers.sum(Target.STANDING_GAIN)).at_least(0)
    return within_cap(change, now, STANDING_CAP)


def treasure_change(change: Sum, now: int, modifiers: Modifiers) -> Sum:
    return within_cap(change, now, treasure_cap(modifiers).total)


def mark_track(now: int, marks: int, length: int) -> tuple[int, int]:
    """How often the track fills and where it ends. Marks go on one at a time, so a remainder carries."""
    return divmod(max(0, now + marks), length)


def shield_state(shield: int, land: int) -> str:
    if shield * 2 < land:
        return "critical"
    if shield < land:
        return "weak"
    if shield == land:
        return "stable"
    return "strong"
