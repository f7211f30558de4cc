"""Relations, their clocks, and reputations."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.registry import Event
from campaigns.rules.sums import Sum, signed
from factions.models import RELATIONS, Relation
from factions.rules import ALLIED, MONSTER_START, WAR
from kingdoms.models import Kingdom
from kingdoms.moves.stats import mark_kingdom_xp


def shift_relations(move: Move, relation: Relation, change: Sum, high: int = ALLIED) -> None:
    before = relation.level
    if not move.add(relation, "level", change.total, WAR, high):
        return
    text = f"{relation.kingdom.name} and {relation}: relations {signed(before)} → {signed(relation.level)}"
    if relation.level == WAR:
        text += ". This is war"
    elif before == WAR:
        text += ". The war is over"
    move.say(text, change, about=relation)
    if relation.level > before and not relation.is_with_monsters:
        move.emit(Event.TALLY, move.get(Kingdom, relation.kingdom_id), "relations", 1)
    clock = move.get(Clock, relation.clock_id)
    if before == ALLIED and clock.filled == clock.segments:
        # It only stayed full because relations could go no higher.
        move.set(clock, filled=0)


@move_kind("nudge_relations")
def nudge_relations(move: Move, relation: Relation, delta: int, reason: str = "") -> None:
    move.require_gm()
    if relation.is_with_monsters and relation.level <= 0 < relation.level + delta:
        move.object_to("Relations with Elementals & Monsters stop at 0.")
    before = relation.level
    shift_relations(move, relation, Sum.of(reason or "By the GM", delta))
    if reason and relation.level == before:
        raise Refused(f"Relations are at {signed(before)}, and go no further that way.", "delta")


def _relation_of(move: Move, clock: Clock) -> Relation | None:
    if clock.part_of != RELATIONS:
        return None
    return move.own(Relation.objects.get(clock=clock))


def _shift_monsters(move: Move, relation: Relation, clock: Clock, why: str, amount: int) -> None:
    """Relations with Elementals & Monsters never pass 0, and their clock starts again from the middle."""
    shift_relations(move, relation, Sum.of(why, amount, "topic/elementals-and-monsters"), high=0)
    move.set(clock, filled=MONSTER_START)
    move.say(f"{clock.name} returns to {MONSTER_START}/{clock.segments}")


def on_clock_filled(move: Move, clock: Clock, spare: int) -> None:
    relation = _relation_of(move, clock)
    if relation is None:
        return
    if relation.is_with_monsters:
        _shift_monsters(move, relation, clock, "Their clock filled", -1)
    elif relation.level < ALLIED:
        shift_relations(move, relation, Sum.of("The relations clock filled", 1, "topic/relations"))
        move.set(clock, filled=0)
        if spare:
            tick(move, clock, spare, Sum.of("Carried over", spare))


def on_clock_emptied(move: Move, clock: Clock) -> None:
    relation = _relation_of(move, clock)
    if relation and relation.is_with_monsters:
        _shift_monsters(move, relation, clock, "Their clock emptied", 1)


def _earn_xp(move: Move, relation: Relation, why: str) -> None:
    mark_kingdom_xp(move, move.get(Kingdom, relation.kingdom_id), Sum.of(why, 1, "topic/reputation"))


@move_kind("set_reputation")
def set_reputation(move: Move, relation: Relation, reputation: str, earns_xp: bool = True) -> None:
    move.require_gm()
    before = relation.reputation
    if reputation != before:
        move.set(relation, reputation=reputation)
        standing = f"is “{reputation}”" if reputation else "has no reputation"
        move.say(f"To {relation}, {relation.kingdom.name} {standing}")
        if earns_xp and reputation:
            _earn_xp(move, relation, "A changed reputation" if before else "A new reputation")


@move_kind("play_on_reputation")
def play_on_reputation(move: Move, relation: Relation) -> None:
    move.require_gm()
    if not relation.reputation:
        raise Refused("There is no reputation to live up to.")
    move.say(f"{relation.kingdom.name} lives up to being “{relation.reputation}”, or overturns it")
    _earn_xp(move, relation, "A reputation in play")
