"""The current affair, and what each of its steps proposes."""

from dataclasses import asdict, dataclass
from typing import Any

from campaigns.rules.sums import Reason, Sum
from catalogue.queries import book_of
from catalogue.rules.book import Row
from factions.queries import enemies
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import stats
from play.models import Affair
from play.rules import aftermath, free_time
from play.rules.aftermath import BY_THE_GM
from princesses.rules.sheet import Sheet

Sums = dict[str, Sum]


def current_affair(kingdom: Kingdom) -> Affair | None:
    return kingdom.affairs.last()


def _rewards(affair: Affair, kingdom: Kingdom) -> Sums:
    modifiers = kingdom_modifiers(kingdom)
    standing = aftermath.reward_standing(affair.succeeded, kingdom.tier, affair.threat_tier, modifiers)
    standing = standing.plus(BY_THE_GM, affair.standing_adjustment)
    treasure = aftermath.reward_treasure(affair.succeeded, affair.treasure_found, modifiers)
    return {
        "Standing": stats.standing_change(standing, kingdom.standing, modifiers),
        "Treasure": stats.treasure_change(treasure, kingdom.treasure, modifiers),
    }


def _chaos(affair: Affair, kingdom: Kingdom) -> Sums:
    growth = aftermath.chaos_growth(enemies(kingdom), affair.wilds, affair.surges, kingdom_modifiers(kingdom))
    return {"Chaos": growth.plus(BY_THE_GM, affair.chaos_adjustment)}


def _complications(affair: Affair, kingdom: Kingdom) -> Sums:
    if affair.complication_die is None:
        return {}
    roll = aftermath.complication_roll(
        affair.complication_die, kingdom.chaos * affair.complication_adds_chaos
    )
    return {"Complication": roll.plus(BY_THE_GM, affair.complication_adjustment)}


def _free_time(affair: Affair, kingdom: Kingdom) -> Sums:
    modifiers = kingdom_modifiers(kingdom)
    sums = {
        "Chaos": modifiers.sum("free_time_chaos").plus(BY_THE_GM, affair.closing_chaos_adjustment),
        "Treasure": stats.treasure_change(modifiers.sum("free_time_treasure"), kingdom.treasure, modifiers),
    }
    return {name: each for name, each in sums.items() if each.reasons}


def _winding_down(affair: Affair, kingdom: Kingdom) -> Sums:
    return {}


_PROPOSALS = {
    "rewards": _rewards,
    "chaos": _chaos,
    "complications": _complications,
    "free-time": _free_time,
    "winding-down": _winding_down,
}
PHASES = tuple(_PROPOSALS)


def proposal(affair: Affair, kingdom: Kingdom, step: str) -> Sums:
    return _PROPOSALS[step](affair, kingdom) if step in _PROPOSALS else {}


def stored(sums: Sums) -> list[Any]:
    return [[name, [asdict(reason) for reason in each]] for name, each in sums.items()]


def complication_for(kingdom: Kingdom, sums: Sums) -> Row | None:
    roll = sums.get("Complication")
    return None if roll is None else book_of(kingdom.campaign).row("complications", roll.total)


def budget(affair: Affair, princess_id: int, sheet: Sheet, at_war: bool) -> Sum:
    """The Free Time actions that a princess has left."""
    left = free_time.allowance(at_war, sheet.modifiers)
    for line in affair.free_time.all():
        if line.princess_id == princess_id:
            left += Sum.of(line.label, line.actions)
    return left


@dataclass(frozen=True)
class Now:
    """Where an affair stands."""

    affair: Affair
    steps: list[tuple[str, str, bool]]
    """Name, label, and whether it is applied."""
    is_applied: bool
    sums: Sums
    complication: Row | None
    chaos_overflows: bool

    @property
    def next_step(self) -> str:
        return aftermath.step_after(self.affair.step)


def now(affair: Affair, kingdom: Kingdom) -> Now:
    applied = {each.step: each.sums for each in affair.applied.all()}
    if is_applied := affair.step in applied:
        sums = {name: Sum(tuple(Reason(**line) for line in lines)) for name, lines in applied[affair.step]}
    else:
        # Winding Down's sum would give away whether the secret choices match.
        sums = {} if affair.step == "winding-down" else proposal(affair, kingdom, affair.step)
    chaos = kingdom.chaos + sums.get("Chaos", Sum()).total
    return Now(
        affair,
        [(step, aftermath.STEPS[step], step in applied) for step in PHASES],
        is_applied,
        sums,
        complication_for(kingdom, sums),
        not is_applied and chaos >= stats.CHAOS_TRACK,
    )
