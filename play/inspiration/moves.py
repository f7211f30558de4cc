"""Keeping what was drawn. All of it is secret, but for a rumour that is told and a neighbour on the board."""

from typing import Any

from campaigns.engine.edits import Edits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import JournalEntry
from campaigns.notes.moves import save_gm_part
from campaigns.registry import path_to
from campaigns.rules.audience import GMS
from factions import rumours
from factions.models import Faction, Relation
from factions.moves.board import faction_for, relate
from kingdoms.models import Kingdom
from play.inspiration import entries, holdings
from play.inspiration.entries import AS_AN_ENTRY, DrawnEntry
from play.inspiration.kinds import Draw, name_and_description
from play.models import Affair, Prop
from play.prep import building

CLOCK_SEGMENTS = 6


def _entry_for(move: Move, drawn: DrawnEntry) -> JournalEntry:
    """It is written, unless it has been kept before."""
    move.require_gm()
    known = holdings.namesake(move.campaign, drawn.name)
    if known and not holdings.is_the_same(known, drawn):
        raise Refused(f"The journal already has an entry called {known.name}. Draw that part again.")
    if known:
        move.rely_on(known, "name")
        return move.own(known)
    text = drawn.text
    facts: dict[str, Any] = {**drawn.facts, "tags": list(drawn.tags)}
    if drawn.faction:
        group = holdings.faction_called(move.campaign, drawn.faction)
        if group:
            facts["faction"] = faction_for(move, group).ref
        else:
            text = entries.paragraphs(text, f"**Faction:** {drawn.faction}")
    return building.add_entry(move, drawn.name, drawn.kind, text, drawn.gm_text, **facts)


@move_kind("keep_drawn_entry")
def keep_entry(move: Move, kind: str, draw: Draw) -> None:
    _entry_for(move, AS_AN_ENTRY[kind](draw))


def _require_unfinished(move: Move, affair: Affair) -> None:
    if affair.step not in ("prepared", "affair"):
        raise Refused(f"{affair.name} is over. Choose another affair.", "affair")
    move.rely_on(affair, "step")


@move_kind("keep_drawn_threat")
def keep_threat(move: Move, kind: str, draw: Draw, affair: Affair) -> None:
    _require_unfinished(move, affair)
    person = _entry_for(move, AS_AN_ENTRY[kind](draw))
    building.add_threat(move, affair, person=person)
    move.say(f"A threat for {affair.name}: {person.name}", to=GMS, about=person, headline=True)


@move_kind("keep_drawn_reward")
def keep_reward(move: Move, kind: str, draw: Draw, affair: Affair) -> None:
    _require_unfinished(move, affair)
    treasure = _entry_for(move, AS_AN_ENTRY[kind](draw))
    if affair.props.filter(kind=Prop.Kind.REWARD, name=treasure.name).exists():
        raise Refused(f"{treasure.name} is a reward in {affair.name} already.")
    building.add_reward(move, affair, treasure.name, int(draw["worth"]))
    move.say(f"A reward for {affair.name}: {treasure.name}", to=GMS, about=treasure, headline=True)


@move_kind("keep_drawn_neighbour")
def keep_neighbour(move: Move, draw: Draw, kingdom: Kingdom) -> None:
    move.require_gm()
    move.require_room(Faction)
    drawn = AS_AN_ENTRY["neighbour"](draw)
    if move.campaign.faction_set.filter(name=drawn.name).exists():
        raise Refused(f"{drawn.name} is among the factions already.")
    _, description = name_and_description(draw["name"])
    neighbour = move.create(
        Faction,
        name=drawn.name,
        kind=Faction.Kind.KINGDOM,
        tier=int(draw["tier"]),
        notes=entries.paragraphs(description, f"**Patron:** {draw['patron']}"),
    )
    relate(move, kingdom, neighbour, bond=Relation.Bond.NEIGHBOUR)
    save_gm_part(move, neighbour, Edits({"text": drawn.gm_text}))


def _new_affair(move: Move, kingdom: Kingdom, name: str, notes: str) -> Affair:
    move.require_gm()
    if kingdom.affairs.filter(step="prepared", name=name).exists():
        raise Refused(f"An affair called {name} is prepared already. Draw that part again.")
    return building.add_affair(move, kingdom, name, notes)


@move_kind("keep_drawn_party")
def keep_party(move: Move, draw: Draw, kingdom: Kingdom) -> str:
    drawn = AS_AN_ENTRY["party"](draw)
    affair = _new_affair(move, kingdom, drawn.name, drawn.text)
    building.add_scene(move, affair, "The guests arrive", drawn.text, position="controlled")
    building.add_secret(move, affair, draw["twist"])
    return path_to(affair, "prepare", affair.ref)


@move_kind("keep_drawn_affair")
def keep_affair(move: Move, draw: Draw, kingdom: Kingdom) -> str:
    name, hook = name_and_description(draw["name"])
    place_name, place_text = name_and_description(draw["place"])
    reward_name, reward_text = name_and_description(draw["reward"])
    notes = entries.paragraphs(
        hook,
        f"The villain is [[{draw['villain']}]], and her hideout is [[{place_name}]].",
        f"The reward is [[{reward_name}]].",
    )
    affair = _new_affair(move, kingdom, name, notes)
    villain = _entry_for(move, entries.villain(draw))
    hideout = _entry_for(move, DrawnEntry(place_name, "place", place_text))
    reward = _entry_for(move, DrawnEntry(reward_name, "lore", reward_text))
    building.add_threat(move, affair, person=villain)
    building.add_reward(move, affair, reward.name, int(draw["worth"]))
    building.add_secret(move, affair, draw["secret"])

    building.add_scene(move, affair, *name_and_description(draw["opening"]), position="controlled")
    there: dict[str, Any] = {"place": hideout, "in_the_wilds": True}
    obstacle = building.add_scene(move, affair, *name_and_description(draw["obstacle"]), **there)
    building.add_clock(move, affair, draw["clock"], CLOCK_SEGMENTS, scene=obstacle)
    finale = building.add_scene(move, affair, *name_and_description(draw["finale"]), **there)
    building.add_cast(move, finale, villain, is_faced=True)
    building.add_handout(move, finale, reward)
    return path_to(affair, "prepare", affair.ref)


@move_kind(rumours.DRAWN)
def tell_rumour(move: Move, draw: Draw) -> None:
    move.require_gm()
    if rumours.as_told(draw["rumour"]) in holdings.rumours_told(move.campaign):
        raise Refused("The players have heard that one.")
    rumours.spread(move, draw["rumour"])
    move.say(f"The truth of it: {draw['truth']}", to=GMS)
