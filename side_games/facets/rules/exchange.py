"""The pool of one exchange, and the harm that goes each way."""

from dataclasses import dataclass

from campaigns.rules.sums import Sum
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from side_games.facets.rules import scales
from side_games.facets.rules.kinds import OUTCOME
from side_games.facets.rules.outcomes import LABELS, LARGEST_POOL
from side_games.facets.rules.scales import CLOSE, HARMS, MEDIUM, RANGES, weight_of


@dataclass(frozen=True)
class Side:
    name: str
    weapon: Rule
    armour: Rule
    kind: str = scales.HERO
    size: int = 0
    numbers: int = 0
    venom: tuple[str, ...] = ()
    facets: tuple[str, ...] = ()
    """Those that apply to this roll."""
    conditions: tuple[str, ...] = ()
    """Likewise, with scars."""

    @property
    def has_polearm(self) -> bool:
        return bool(self.weapon.fact("polearm") == "yes")

    def reach(self, first_turn: bool) -> int:
        usual = RANGES.index(self.weapon.fact("range"))
        return max(usual, MEDIUM) if self.has_polearm and first_turn else usual


@dataclass(frozen=True)
class Ground:
    distance: int = scales.NEAR
    first_turn: bool = False
    size_lowers: bool = False


def each_of(names: tuple[str, ...], amount: int, prefix: str = "") -> Sum:
    return sum((Sum.of(prefix + name, amount) for name in names), Sum())


def own_pool(side: Side, trait: str, dice: int, other: int) -> Sum:
    pool = Sum.of(trait.capitalize(), dice) + each_of(side.facets, 1) + each_of(side.conditions, -1)
    return pool.plus("Other advantages" if other > 0 else "Other disadvantages", other)


def _weapon_dice(side: Side, ground: Ground) -> Sum:
    """What a side's weapon is worth in dice, to that side."""
    edge = each_of(side.venom, 1, f"{side.name}'s poison: ")
    if side.has_polearm and ground.distance == CLOSE:
        return edge.plus(f"{side.name}'s polearm, too close", -1, side.weapon.key)
    if side.has_polearm and ground.first_turn and ground.distance <= side.reach(True):
        return edge.plus(f"{side.name}'s reach, first turn", 1, side.weapon.key)
    return edge


def pool_against(hero: Side, foe: Side, ground: Ground, trait: str, dice: int, other: int = 0) -> Sum:
    most = scales.MOST_FACETS.get(foe.kind, len(foe.facets))
    theirs = each_of(foe.facets, -1, f"{foe.name}: ").at_least(
        -most, f"A {foe.kind} opponent counts at most {most}"
    )
    pool = own_pool(hero, trait, dice, other) + theirs + each_of(foe.conditions, 1, f"{foe.name}: ")
    return (pool + _weapon_dice(hero, ground) + -_weapon_dice(foe, ground)).at_most(LARGEST_POOL)


def base_harm(book: Book, outcome: str, way: str) -> Sum:
    """`way` is "dealt" or "taken"."""
    rule = book[f"{OUTCOME}/{outcome}"]
    level = HARMS.index(rule.fact(way))
    return Sum.of(f"{LABELS[outcome]}: {scales.harm_name(level)}", level, rule.key)


def compared(attack: str, protection: str) -> Sum:
    lead = weight_of(attack) - weight_of(protection)
    # However wide the gap, it moves the harm by one level.
    return Sum.of(f"Attack {attack}, protection {protection}", max(-1, min(1, lead)))


def adjusted(base: Sum, by: Side, to: Side, ground: Ground) -> Sum:
    size = by.size - to.size
    harm = base + compared(by.weapon.fact("attack"), to.armour.fact("protection"))
    harm = harm.plus("Size", size if ground.size_lowers else max(size, 0))
    harm = harm.plus("Numbers", by.numbers - to.numbers).at_least(0, "Never less than no harm")
    if by.reach(ground.first_turn) < ground.distance:
        return harm + Sum.of(f"Out of range at {RANGES[ground.distance]}", -harm.total, by.weapon.key)
    return harm


def harm_each_way(book: Book, outcome: str, hero: Side, foe: Side, ground: Ground) -> tuple[Sum, Sum]:
    """What the hero deals, and what the hero takes."""
    return (
        adjusted(base_harm(book, outcome, "dealt"), hero, foe, ground),
        adjusted(base_harm(book, outcome, "taken"), foe, hero, ground),
    )


def overruled(harm: Sum, level: int | None) -> Sum:
    return harm if level is None else harm.plus("The GM's ruling", level - harm.total)
