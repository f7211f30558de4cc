"""Changes to a kingdom's numbers. The last three are moves of their own; other moves call the rest."""

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.registry import Event
from campaigns.rules.sums import Sum, counted, signed
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import stats
from kingdoms.rules.stats import STATS


def _say_change(move: Move, kingdom: Kingdom, name: str, before: int, why: Sum) -> None:
    now = getattr(kingdom, name)
    label = STATS[name].label
    if now != before or why.total:
        move.say(f"{kingdom.name}: {label} {signed(why.total)}, now {now}", why, about=kingdom)
    elif any(reason.amount for reason in why):
        move.say(f"{kingdom.name}: {label} stays at {now}", why, about=kingdom)


def shift(move: Move, kingdom: Kingdom, name: str, change: Sum, high: int | None = None) -> None:
    """Move a stat within its bounds, with no boons and no cascade."""
    stat = STATS[name]
    before = getattr(kingdom, name)
    if high is None:
        high = stat.high
    change = change.at_least(stat.low - before, f"Never below {stat.low}")
    change = change.at_most(max(0, high - before), f"Lost over the cap of {high}")
    move.add(kingdom, name, change.total, stat.low, high)
    _say_change(move, kingdom, name, before, change)


def change_treasure(move: Move, kingdom: Kingdom, change: Sum) -> None:
    cap = stats.treasure_cap(kingdom_modifiers(kingdom))
    shift(move, kingdom, "treasure", change, high=cap.total)


def change_standing(move: Move, kingdom: Kingdom, change: Sum) -> None:
    change = stats.standing_change(change, kingdom.standing, kingdom_modifiers(kingdom))
    shift(move, kingdom, "standing", change)


def lacks(kingdom: Kingdom, name: str, cost: int) -> str:
    """An objection, if the kingdom cannot pay."""
    has = getattr(kingdom, name)
    if has >= cost:
        return ""
    return f"That costs {cost} {STATS[name].label}, and {kingdom.name} has {has}."


def _mark_track(move: Move, kingdom: Kingdom, name: str, change: Sum, length: int) -> int:
    """Returns how many times the track filled."""
    before = getattr(kingdom, name)
    fills, rest = stats.mark_track(before, change.total, length)
    if not fills:
        shift(move, kingdom, name, change)
        return 0
    move.set(kingdom, **{name: rest})
    _say_change(move, kingdom, name, before, change)
    return fills


def change_chaos(move: Move, kingdom: Kingdom, change: Sum) -> None:
    move.emit(Event.TALLY, kingdom, "chaos", max(0, change.total))
    overflows = _mark_track(move, kingdom, "chaos", change, stats.CHAOS_TRACK)
    for _ in range(overflows):
        change_wild(move, kingdom, Sum.of("Chaos reached 10", 1, "topic/chaos"))
        move.emit(Event.CHAOS_OVERFLOWED, kingdom)


def change_wild(move: Move, kingdom: Kingdom, change: Sum) -> None:
    before = kingdom.wild
    shift(move, kingdom, "wild", change)
    for _ in range(kingdom.wild - before):
        happen(move, kingdom, kingdom_modifiers(kingdom).when(Condition.WILD_ROSE))
    if before < stats.DANGEROUS_WILD <= kingdom.wild:
        move.say(f"Wild has reached {stats.DANGEROUS_WILD}: expect a faction to step in", about=kingdom)


def mark_kingdom_xp(move: Move, kingdom: Kingdom, change: Sum) -> None:
    if fills := _mark_track(move, kingdom, "xp", change, stats.XP_TRACK):
        move.add(kingdom, "advances", fills)
        move.say(f"{kingdom.name} earns {counted(fills, 'advance')}", about=kingdom)


def pay(move: Move, kingdom: Kingdom, name: str, cost: Sum) -> None:
    """The caller has objected if the kingdom cannot afford it."""
    shift(move, kingdom, name, -cost)


def change_at_once(move: Move, kingdom: Kingdom, modifiers: Modifiers) -> None:
    """What modifiers do to the kingdom's own stats, at the moment that their conditions name."""
    with move.cascade():
        for name, target in _AT_ONCE.items():
            change = modifiers.sum(target)
            if change.reasons:
                _BY_THE_RULES[name](move, kingdom, change)


def happen(move: Move, kingdom: Kingdom, modifiers: Modifiers) -> None:
    """All that a kingdom's entries do at a moment, to it and to its princesses."""
    change_at_once(move, kingdom, modifiers)
    move.emit(Event.AT_ONCE, kingdom, modifiers, None)


_AT_ONCE = {
    "treasure": Target.TREASURE_NOW,
    "standing": Target.STANDING_NOW,
    "chaos": Target.CHAOS_NOW,
    "xp": Target.KINGDOM_XP_NOW,
}
# The stats whose changes bring boons, caps or cascades into play.
_BY_THE_RULES = {
    "treasure": change_treasure,
    "standing": change_standing,
    "chaos": change_chaos,
    "wild": change_wild,
    "xp": mark_kingdom_xp,
}


@move_kind("change_stat")
def change_stat(move: Move, kingdom: Kingdom, name: str, delta: int, reason: str = "") -> None:
    """A gain or loss in play: boons, caps and cascades all apply."""
    move.require_gm()
    change = Sum().plus(reason or "By the GM", delta)
    if name in _BY_THE_RULES:
        _BY_THE_RULES[name](move, kingdom, change)
    else:
        shift(move, kingdom, name, change)


@move_kind("nudge_stat")
def nudge_stat(move: Move, kingdom: Kingdom, name: str, delta: int) -> None:
    """The sheet's plus and minus. They are for corrections too, so one tap of Standing stays one."""
    move.require_gm()
    if name == "standing":
        shift(move, kingdom, name, Sum().plus("By the GM", delta))
    else:
        change_stat(move, kingdom, name, delta)


@move_kind("edit_kingdom")
def edit_kingdom(move: Move, kingdom: Kingdom, edits: Edits) -> None:
    """Overwrite values, with no costs or cascades."""
    move.require_gm()
    crest = kingdom.crest
    if before := revise(move, kingdom, edits):
        if kingdom.crest != crest:
            # A crest that nobody chose follows from the name, but should outlast it.
            move.set(kingdom, crest_colour=crest.colour, crest_charge=crest.charge)
        move.say(f"{kingdom.name} is edited: {describe(kingdom, before)}", about=kingdom)
