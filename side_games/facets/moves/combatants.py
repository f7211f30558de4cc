"""Who takes part, and what is written on them."""

from typing import Any

from django.db.models import Q

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import EVERYONE, GMS
from catalogue.queries import book_of
from princesses.models import Princess
from side_games.facets.models import MOST_FACETS, Combatant, Conflict, Facet
from side_games.facets.moves.common import act_for, erase_facet, health_of, in_this_turn, mark, tempo_of
from side_games.facets.rules.health import marked

PLAYER_FIELDS = frozenset({"agility", "vigor", "spirit", "arcs", "weapon", "armour", "shield", "venom"})
"""What a player may write on her hero's sheet."""


@move_kind("add_combatant")
def add_combatant(
    move: Move,
    princess: Princess | None = None,
    facets: tuple[str, ...] = (),
    hidden: bool = False,
    **sheet: Any,
) -> None:
    if princess is None or hidden or sheet.keys() - PLAYER_FIELDS:
        move.require_gm()
    if princess is not None:
        move.allow(princess.is_open_to(move.actor), f"Only a GM or her own player acts for {princess}.")
        if Combatant.objects.filter(princess=princess).exists():
            raise Refused(f"{princess} already takes part.", field="princess")
        sheet["name"] = princess.name
    move.require_room(Combatant)
    # Made here, so that the first conflicts of a campaign do not build on whichever of them came first.
    tempo_of(move)
    who = move.create(Combatant, princess=princess, **sheet)
    for name in facets:
        move.create(Facet, combatant=who, name=name, audience=GMS if hidden else EVERYONE)
    move.say(f"On the field: {who}, a {who.kind}{'' if who.is_hero else ' opponent'}", about=who)


@move_kind("edit_combatant")
def edit_combatant(move: Move, who: Combatant, edits: Edits) -> None:
    act_for(move, who.pk)
    if edits.values.keys() - PLAYER_FIELDS:
        move.require_gm()
    was = who.status
    if before := revise(move, who, edits):
        if who.status != was:
            move.set(who, carried="")
        book = book_of(move.campaign)
        # Gear is told by its name, where `describe` would give its key.
        gear = []
        for name in ("weapon", "armour"):
            if name in before:
                old_key = before.pop(name)
                gear.append(f"{name} {book[old_key].name} → {book[getattr(who, name)].name}")
        move.say(f"{who}: {', '.join(filter(None, [*gear, describe(who, before)]))}", about=who)


@move_kind("remove_combatant")
def remove_combatant(move: Move, who: Combatant) -> None:
    move.require_gm()
    move.confirm(
        f"Take {who} off the field?", ["Their facets, dangers and conflicts go too."], "Take them off"
    )
    in_this_turn(move)
    conflicts = Conflict.objects.filter(Q(hero=who) | Q(foe=who))
    for rows in (conflicts, who.facets.all(), who.exposures.all()):
        for row in rows:
            move.delete(move.own(row))
    move.delete(who)
    move.say(f"{who} leaves the field")


@move_kind("add_facet")
def add_facet(move: Move, who: Combatant, name: str, kind: str = Facet.FACET, hidden: bool = False) -> None:
    act_for(move, who.pk)
    if hidden:
        move.require_gm()
    if kind != Facet.FACET and hidden:
        raise Refused("Conditions and scars are plain to see.", field="hidden")
    if kind == Facet.CONDITION:
        health = health_of(who)
        change = mark(move, who, health, marked(health, conditions=1), [name])
        move.say(f"{who} gains the condition {name}. {change}")
        return
    if who.facets.count() >= MOST_FACETS:
        raise Refused(f"A combatant has at most {MOST_FACETS} facets.")
    facet = move.create(
        Facet,
        combatant=who,
        name=name,
        kind=kind,
        applies=kind == Facet.FACET,
        audience=GMS if hidden else EVERYONE,
    )
    move.say(f"{who} gains the {kind} {name}", to=facet.audience)


@move_kind("reveal_facet")
def reveal_facet(move: Move, facet: Facet) -> None:
    move.require_gm()
    move.set(facet, audience=EVERYONE)
    if move.changes:
        move.say(f"{facet.combatant} turns out to have the facet {facet}")


@move_kind("remove_facet")
def remove_facet(move: Move, facet: Facet) -> None:
    who = act_for(move, facet.combatant_id)
    if not move.actor.is_gm:
        if facet.kind == Facet.SCAR:
            raise Refused("A scar never heals.")
        if facet.kind == Facet.CONDITION:
            raise Refused("A condition heals with rest, or when a GM says so.")
    move.say(f"{who} loses the {facet.kind} {facet}", to=facet.audience)
    erase_facet(move, who, facet)
