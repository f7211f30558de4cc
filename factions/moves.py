from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.rules.sums import Sum, signed
from catalogue.queries import book_of
from factions.models import RELATIONS, Faction, Relation
from factions.rules import ALLIED, CLOCK_SEGMENTS, WAR
from kingdoms.models import Kingdom


def catalogue_faction(move: Move, rule: str) -> Faction:
    if known := move.campaign.faction_set.filter(rule=rule).first():
        return move.own(known)
    entry = book_of(move.campaign)[rule]
    return move.create(Faction, name=entry.name, tier=entry.details.tier, rule=rule)


def relate(move: Move, kingdom: Kingdom, faction: Faction, level: int = 0, bond: str = "") -> Relation:
    clock = move.create(
        Clock, name=f"Relations with {faction.name}", segments=CLOCK_SEGMENTS, part_of=RELATIONS
    )
    relation = move.create(Relation, kingdom=kingdom, faction=faction, level=level, clock=clock, bond=bond)
    role = f" ({bond})" if bond else ""
    move.say(f"{kingdom.name} and {faction.name}{role}: relations {signed(level)}", about=faction)
    return relation


def meet_faction(move: Move, kingdom: Kingdom, rule: str, level: int) -> None:
    move.require_gm()
    faction = catalogue_faction(move, rule)
    if kingdom.relations.filter(faction=faction).exists():
        raise Refused(f"{faction.name} is already on the board.", "rule")
    relate(move, kingdom, faction, level)


def shift_relations(move: Move, relation: Relation, change: Sum) -> None:
    before = relation.level
    if move.add(relation, "level", change.total, WAR, ALLIED):
        war = ". This is war" if relation.level == WAR else ". The war is over" if before == WAR else ""
        names = f"{relation.kingdom.name} and {relation.faction.name}"
        move.say(f"{names}: relations {signed(before)} → {signed(relation.level)}{war}", change)


def nudge_relations(move: Move, relation: Relation, delta: int) -> None:
    move.require_gm()
    shift_relations(move, relation, Sum.of("By the GM", delta))


def on_clock_filled(move: Move, clock: Clock, spare: int) -> None:
    if clock.part_of != RELATIONS:
        return
    relation = move.own(Relation.objects.get(clock=clock))
    if relation.level == ALLIED:
        return
    shift_relations(move, relation, Sum.of("The relations clock filled", 1, "topic/relations"))
    move.set(clock, filled=0)
    if spare:
        tick(move, clock, spare, Sum.of("Carried over", spare))
