"""Painting hexes, and letting them go."""

from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import GMS
from campaigns.rules.sums import counted
from catalogue.queries import book_of
from side_games.realm.map.moves.making import require_terrain
from side_games.realm.map.moves.owners import hand_over, require_owner, set_explored
from side_games.realm.models import Hex, Realm, Settlement
from side_games.realm.moves.council import Council

MOST_NAMED = 8


def _listed(tiles: list[Hex]) -> str:
    return ", ".join(map(str, tiles)) if len(tiles) <= MOST_NAMED else counted(len(tiles), "hex", "hexes")


def _chosen(council: Council, names: Collection[str], whole_areas: bool) -> list[Hex]:
    council.move.require_gm()
    places = {each.place for each in council.all(Hex) if str(each) in names}
    if not places:
        raise Refused("Tap at least one hex.", "names")
    if whole_areas:
        places = {each for place in places for each in council.area_of[place]}
    return [each for each in council.all(Hex) if each.place in places]


def _require_change(tiles: list[Hex]) -> list[Hex]:
    if not tiles:
        raise Refused("Those hexes are like that already.", "names")
    return tiles


def _require_living(realm: Realm | None) -> None:
    if realm and realm.state == Realm.State.ENDED:
        raise Refused(f"{realm.name} has ended.")


@move_kind("paint_terrain")
def paint_terrain(move: Move, names: Collection[str], terrain: str, whole_areas: bool = False) -> None:
    chosen = _chosen(Council(move), names, whole_areas)
    require_terrain(move, terrain)
    tiles = _require_change([each for each in chosen if each.terrain != terrain])
    for each in tiles:
        move.set(each, terrain=terrain)
    move.say(f"{_listed(tiles)}: now {book_of(move.campaign)[terrain].name}", to=GMS, rule=terrain)


@move_kind("paint_owner")
def paint_owner(move: Move, names: Collection[str], realm: Realm | None, whole_areas: bool = False) -> None:
    council = Council(move)
    chosen = _chosen(council, names, whole_areas)
    _require_living(realm)
    tiles = _require_change([each for each in chosen if each.owner_id != (realm.pk if realm else None)])
    for each in tiles:
        hand_over(council, each, realm)
    council.tell(None, f"{realm.name if realm else 'Nobody'} now owns {_listed(tiles)}")


@move_kind("paint_explored")
def paint_explored(
    move: Move, names: Collection[str], realm: Realm, is_explored: bool, whole_areas: bool = False
) -> None:
    council = Council(move)
    chosen = _chosen(council, names, whole_areas)
    _require_living(realm)
    if not is_explored and all(each.owner_id == realm.pk for each in chosen):
        raise Refused("A realm always knows its own land.", "names")
    abroad = (each for each in chosen if each.owner_id != realm.pk)
    tiles = _require_change([each for each in abroad if each.is_known_to(realm) != is_explored])
    for each in tiles:
        set_explored(council, each, realm, is_explored)
    council.tell(realm, f"{_listed(tiles)}: {'explored' if is_explored else 'no longer explored'}")


@move_kind("paint_monsters")
def paint_monsters(move: Move, names: Collection[str], has_monster: bool, whole_areas: bool = False) -> None:
    council = Council(move)
    chosen = _chosen(council, names, whole_areas)
    tiles = _require_change([each for each in chosen if each.has_monster != has_monster])
    news = "Monsters settle at" if has_monster else "The monsters are gone from"
    for each in tiles:
        move.set(each, has_monster=has_monster)
    if wild := [each for each in tiles if each.owner_id is None]:
        move.say(f"{news} {_listed(wild)}", to=GMS)
    for realm in council.all(Realm):
        if owned := [each for each in tiles if each.owner_id == realm.pk]:
            council.tell(realm, f"{news} {_listed(owned)}")


@move_kind("clear_monster")
def clear_monster(move: Move, tile: Hex) -> None:
    paint_monsters(move, [str(tile)], False)


@move_kind("give_up_hex")
def give_up_hex(move: Move, tile: Hex) -> None:
    council = Council(move)
    realm = require_owner(council, tile)
    if realm is None:
        raise Refused(f"Nobody owns {tile}.")
    details = [f"{each.name} goes with it." for each in council.all(Settlement) if each.hex_id == tile.pk]
    if tile.has_monster:
        details.append("Its monsters will no longer cost Stability.")
    if council.land(realm) == [tile]:
        details.append(f"It is the last land of {realm.name}, which will end with this turn.")
    before = council.size(realm).total
    hand_over(council, tile, None)
    after = council.size(realm).total
    if after != before:
        details.append(f"Size goes from {before} to {after}.")
    move.confirm(f"Should {realm.name} give up {tile}?", details, "Give it up")
    council.tell(None, f"{realm.name} gives up {tile}")
