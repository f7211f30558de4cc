"""A new map."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import counted
from catalogue.queries import book_of
from side_games.realm.map.moves.settlements import raze
from side_games.realm.map.rules.terrain import grid, scatter
from side_games.realm.models import Hex, Resource, Settlement
from side_games.realm.models.land import LONGEST_SIDE
from side_games.realm.moves.council import Council
from side_games.realm.rules.hexes import Place

SHORTEST_SIDE = 2


@move_kind("generate_map")
def generate_map(move: Move, columns: int, rows: int) -> None:
    council = _clear_the_table(move, columns, rows)
    shares = {each.key: each.fact("share") for each in book_of(move.campaign).of("realm-terrain")}
    if not any(shares.values()):
        raise Refused("No terrain has a share of a new map. Give one a share under Homebrew, or start blank.")
    _lay(council, scatter(grid(columns, rows), shares, lambda count: council.die(count) - 1))
    council.tell(None, f"A new map is drawn, {columns} hexes by {rows}")


@move_kind("blank_map")
def blank_map(move: Move, columns: int, rows: int, terrain: str) -> None:
    council = _clear_the_table(move, columns, rows)
    require_terrain(move, terrain)
    _lay(council, dict.fromkeys(grid(columns, rows), terrain))
    council.tell(None, f"A new map is drawn, {columns} hexes by {rows}")


def require_terrain(move: Move, key: str) -> None:
    if key not in (each.key for each in book_of(move.campaign).of("realm-terrain")):
        raise Refused("That terrain is no longer in the rules.")


def _clear_the_table(move: Move, columns: int, rows: int) -> Council:
    move.require_gm()
    for field, side in (("columns", columns), ("rows", rows)):
        if not SHORTEST_SIDE <= side <= LONGEST_SIDE:
            raise Refused(f"A map has {SHORTEST_SIDE} to {LONGEST_SIDE} {field}.", field)
    council = Council(move)
    if any(each.owner_id for each in council.all(Hex)):
        raise Refused("Realms own land on this map, so it cannot be replaced. Paint it instead.")
    if council.all(Hex):
        ruins = [each for each in council.all(Settlement) if each.part_of_id is None]
        lost = [f"So will {counted(len(ruins), 'settlement')}."] if ruins else []
        move.confirm(
            "Replace the map?", ["Its terrain, monsters and exploration will go.", *lost], "Replace it"
        )
        for resource in council.all(Resource):
            council.delete(resource)
        for each in ruins:
            raze(council, each)
    return council


def _lay(council: Council, terrain: dict[Place, str]) -> None:
    old = {each.place: each for each in council.all(Hex)}
    # In reading order: the order in which clumps grew would give them away.
    for column, row in sorted(terrain, key=lambda place: place[::-1]):
        if tile := old.pop((column, row), None):
            council.move.set(tile, terrain=terrain[column, row], explored_by="", has_monster=False)
        else:
            council.create(Hex, column=column, row=row, terrain=terrain[column, row])
    for tile in old.values():
        council.delete(tile)
