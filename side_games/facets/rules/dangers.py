"""Threats that do not fight back: when each ticks, and what facing it costs."""

from dataclasses import dataclass
from itertools import cycle, islice

from campaigns.rules.sums import Sum
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from side_games.facets.rules.exchange import Side, base_harm, compared, each_of, overruled, own_pool
from side_games.facets.rules.outcomes import CATASTROPHE, CLEAN, FAILURE, LARGEST_POOL
from side_games.facets.rules.scales import CONDITION, TYPES


@dataclass(frozen=True)
class Threat:
    rule: Rule
    attack: int
    scale: int = 0
    potency: tuple[str, ...] = ()


@dataclass(frozen=True)
class Toll:
    harm: Sum
    conditions: tuple[str, ...]
    is_over: bool


def ticks_each(rule: Rule, period: str) -> bool:
    """Whether it counts turns, or scenes."""
    return bool(rule.fact("ticks").endswith(period))


def strikes(rule: Rule, age: int) -> bool:
    """Whether it does anything on this tick. `age` is how many it has had."""
    return rule.fact("ticks") != "second turn" or age % 2 == 0


def pool_facing(side: Side, threat: Threat, trait: str, dice: int, other: int = 0) -> Sum:
    against = each_of(threat.potency, -1, f"{threat.rule.name}: ")
    return (own_pool(side, trait, dice, other) + against).at_most(LARGEST_POOL)


def _harm(book: Book, outcome: str, side: Side, threat: Threat, ward: int) -> Sum:
    works = threat.rule.fact("works")
    base = base_harm(book, outcome, "taken")
    if works in ("drain", "fear") or (works in ("trap", "poison") and outcome in CLEAN):
        return Sum()
    if works == "poison":
        return base
    protection = TYPES[ward] if works == "element" else side.armour.fact("protection")
    harm = (base + compared(TYPES[threat.attack], protection)).plus("Scale", max(0, threat.scale - side.size))
    return harm.at_least(0, "Never less than no harm")


def toll(
    book: Book, outcome: str, side: Side, threat: Threat, ward: int = 0, ruling: int | None = None
) -> Toll:
    works = threat.rule.fact("works")
    usual = threat.rule.fact("condition")
    harm = overruled(_harm(book, outcome, side, threat, ward), ruling)
    extra = 0
    if works in ("poison", "fear") and outcome not in CLEAN:
        extra = 2 if works == "fear" and outcome == CATASTROPHE else 1
    # Fear's potency describes the terror, not what it does to its victim.
    names = threat.potency if works == "poison" and threat.potency else (usual,)
    conditions = tuple(islice(cycle(names), extra))
    if harm.total >= CONDITION:
        conditions = (usual, *conditions)
    if works == "drain":
        return Toll(harm, conditions, is_over=outcome not in (FAILURE, CATASTROPHE))
    return Toll(harm, conditions, is_over=threat.rule.fact("ticks") == "never")
