"""Placing, changing and removing settlements, outside the Settlement order."""

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.realm.map.moves.owners import require_owner
from side_games.realm.map.queries.towns import further_spaces, heart_of, specialisations
from side_games.realm.models import Hex, Resource, Settlement, SpyNetwork
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import set_rebellion
from side_games.realm.queries.changes import describe
from side_games.realm.rules.hexes import neighbours

LABELS = {"name", "mayor"}


@move_kind("place_settlement")
def place_settlement(move: Move, tile: Hex, name: str, level: int = 1, mayor: str = "") -> None:
    move.require_gm()
    council = Council(move)
    if any(each.hex_id == tile.pk for each in council.all(Settlement)):
        raise Refused(f"{tile} has a settlement already.")
    beside = {each.pk for each in council.all(Hex) if each.place in neighbours(tile.place)}
    objections = []
    if not tile.owner_id:
        objections.append(f"No realm owns {tile}.")
    objections += [
        f"{tile} is next to {each.name}." for each in council.all(Settlement) if each.hex_id in beside
    ]
    move.object_to(*objections)
    council.create(Settlement, hex=tile, name=name, level=level, mayor=mayor)
    council.tell(None, f"{name} is founded at {tile}, at level {level}")


@move_kind("edit_settlement")
def edit_settlement(move: Move, settlement: Settlement, edits: Edits) -> None:
    council = Council(move)
    require_owner(council, council.get(Hex, settlement.hex_id))
    if edits.values.keys() - LABELS:
        move.require_gm()
    name = settlement.name
    before = revise(move, settlement, edits)
    if not before:
        return
    if settlement.in_rebellion and not move.actor.is_gm:
        move.object_to(f"{name} is in rebellion, and takes no orders.")
    if settlement.in_rebellion and settlement.siege and "siege" in before:
        move.object_to("A settlement in rebellion cannot be besieged.")
    for space in further_spaces(council, settlement):
        if space.name == name:
            move.set(space, name=settlement.name)
    council.tell(None, f"{name}: {describe(settlement, before)}")
    if before.keys() - LABELS and settlement.siege >= settlement.level and not settlement.in_rebellion:
        move.confirm(f"A siege that reaches its level drives {settlement.name} to rebellion.")
        set_rebellion(council, settlement, True, "the siege has broken it")


def raze(council: Council, space: Settlement) -> None:
    """What a further space held falls back to the heart. What the heart held is lost."""
    for each in further_spaces(council, space):
        raze(council, each)
    held: list[Resource | SpyNetwork] = [*council.all(Resource), *council.all(SpyNetwork)]
    for row in held:
        if row.settlement_id == space.pk and space.part_of_id:
            council.move.set(row, settlement=heart_of(council, space))
        elif row.settlement_id == space.pk:
            council.delete(row)
    for skill in specialisations(council, space):
        council.delete(skill)
    council.delete(space)


@move_kind("remove_settlement")
def remove_settlement(move: Move, settlement: Settlement) -> None:
    move.require_gm()
    council = Council(move)
    what = f"{settlement.name} at {council.get(Hex, settlement.hex_id)}"
    lost = "Its other spaces, specialisations and resources go too, as do any spy networks in it."
    move.confirm(f"Remove {what}?", [] if settlement.part_of_id else [lost], "Remove it")
    raze(council, settlement)
    council.tell(None, f"{what} is no more")
