"""Who is on a kingdom's board."""

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.sums import signed
from catalogue.queries import book_of
from factions.models import RELATIONS, Faction, Relation
from factions.rules import CLOCK_SEGMENTS, MONSTER_SEGMENTS, MONSTER_START
from kingdoms.models import Kingdom


def catalogue_faction(move: Move, rule: str) -> Faction:
    if known := move.campaign.faction_set.filter(rule=rule).first():
        return move.own(known)
    entry = book_of(move.campaign)[rule]
    return move.create(Faction, name=entry.name, tier=entry.details.tier, rule=rule)


def faction_for(move: Move, group: str | Kingdom | Faction) -> Faction:
    """A catalogue entry's key or another kingdom, as a faction."""
    if isinstance(group, str):
        return catalogue_faction(move, group)
    if isinstance(group, Faction):
        return group
    known = Faction.objects.filter(realm=group).first()
    if known:
        return move.own(known)
    return move.create(Faction, name=group.name, kind=Faction.Kind.KINGDOM, realm=group)


def _clock_name(faction: Faction) -> str:
    return faction.name if faction.kind == Faction.Kind.MONSTERS else f"Relations with {faction}"


def name_clocks(move: Move, faction: Faction) -> None:
    """Every kingdom's clock with this faction carries its name."""
    for clock in move.all(Clock.objects.filter(relation__faction=faction)):
        move.set(clock, name=_clock_name(faction))


def relate(move: Move, kingdom: Kingdom, faction: Faction, level: int = 0, bond: str = "") -> Relation:
    """Put the faction on the kingdom's board, with its clock."""
    size = {"segments": CLOCK_SEGMENTS}
    if faction.kind == Faction.Kind.MONSTERS:
        size = {"segments": MONSTER_SEGMENTS, "filled": MONSTER_START}
    clock = move.create(Clock, name=_clock_name(faction), part_of=RELATIONS, **size)
    relation = move.create(Relation, kingdom=kingdom, faction=faction, level=level, clock=clock, bond=bond)
    role = f" ({bond})" if bond else ""
    move.say(f"{kingdom.name} and {faction}{role}: relations {signed(level)}", about=faction)
    return relation


def relation_with(move: Move, kingdom: Kingdom, faction: Faction) -> Relation:
    """It is put on the board, at 0, if it is not there yet."""
    known = kingdom.relations.filter(faction=faction).first()
    return move.own(known) if known else relate(move, kingdom, faction)


def meet_monsters(move: Move, kingdom: Kingdom) -> Relation:
    kind = Faction.Kind.MONSTERS
    known = move.campaign.faction_set.filter(kind=kind).first()
    monsters = known or move.create(Faction, name=kind.label, kind=kind, rule="topic/elementals-and-monsters")
    return relation_with(move, kingdom, monsters)


@move_kind("meet_faction")
def meet_faction(
    move: Move, kingdom: Kingdom, group: str | Kingdom | Faction, level: int, bond: str = ""
) -> None:
    move.require_gm()
    faction = faction_for(move, group)
    if faction.realm_id == kingdom.pk or kingdom.relations.filter(faction=faction).exists():
        raise Refused(f"{faction} is already on the board.", "group")
    relate(move, kingdom, faction, level, bond)


@move_kind("invent_faction")
def invent_faction(
    move: Move, kingdom: Kingdom, name: str, kind: str, tier: int, level: int, bond: str = "", notes: str = ""
) -> None:
    move.require_gm()
    move.require_room(Faction)
    faction = move.create(Faction, name=name, kind=kind, tier=tier, notes=notes)
    relate(move, kingdom, faction, level, bond)


def _revise_faction(move: Move, faction: Faction, edits: Edits) -> str:
    """Returns what changed, in words."""
    emblem = faction.emblem
    before = revise(move, faction, edits)
    if faction.emblem != emblem:
        # Its emblem came from its old name, and is the one that the table knows it by.
        move.set(faction, glyph=emblem.glyph, colour=emblem.colour)
    name_clocks(move, faction)
    return describe(faction, before)


@move_kind("edit_faction")
def edit_faction(move: Move, relation: Relation, edits: Edits, bond: str = "") -> None:
    move.require_gm()
    faction = move.get(Faction, relation.faction_id)
    changes = [_revise_faction(move, faction, edits)]
    changes.append(describe(relation, revise(move, relation, Edits({"bond": bond}))))
    if move.changes:
        summary = ", ".join(change for change in changes if change) or "its clock"
        move.say(f"{faction} is edited: {summary}", about=faction)


@move_kind("describe_faction")
def describe_faction(move: Move, faction: Faction, edits: Edits) -> None:
    """Edit it from its own page, whether or not it is on a board."""
    move.require_gm()
    was_secret = faction.is_secret
    summary = _revise_faction(move, faction, edits) or "its clock"
    if not move.changes:
        return
    told = GMS if was_secret else EVERYONE
    move.say(f"{faction} is edited: {summary}", to=told, about=faction)
    if was_secret and not faction.is_secret:
        move.say(f"{faction} enters the story", about=faction)


@move_kind("choose_emblem")
def choose_emblem(move: Move, faction: Faction, glyph: str, colour: str) -> None:
    move.require_gm()
    move.set(faction, glyph=glyph, colour=colour)
    if move.changes:
        move.say(f"{faction} has a new emblem", to=faction.audience_for(["glyph"]), about=faction)


@move_kind("drop_relation")
def drop_relation(move: Move, relation: Relation) -> None:
    move.require_gm()
    if relation.is_with_monsters:
        raise Refused("Elementals & Monsters never lose interest.")
    move.say(f"{relation} is taken off {relation.kingdom.name}'s board")
    move.delete(relation)
    move.delete(move.get(Clock, relation.clock_id))
