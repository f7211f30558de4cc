"""The GM's say over a rebellion, and where one can lead."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.text import fold_name
from side_games.realm.map.moves.owners import hand_over
from side_games.realm.map.queries.towns import further_spaces, heart_of
from side_games.realm.models import Hex, Leader, Realm, Settlement
from side_games.realm.models.realm import COLOURS, Phase
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import set_rebellion


@move_kind("rule_on_rebellion")
def rule_on_rebellion(move: Move, settlement: Settlement, in_rebellion: bool) -> None:
    move.require_gm()
    if settlement.in_rebellion != in_rebellion:
        cause = f"the GM {'starts a' if in_rebellion else 'ends the'} rebellion"
        set_rebellion(Council(move), settlement, in_rebellion, cause)


@move_kind("secede")
def secede(move: Move, settlement: Settlement, name: str) -> None:
    """Its mayor founds a realm, which the GM runs, on the hexes that the settlement covers."""
    move.require_gm()
    council = Council(move)
    heart = heart_of(council, settlement)
    former = council.owner_of(settlement)
    if not heart.mayor:
        raise Refused(f"{heart.name} has no mayor to lead it. Name one first.")
    if any(fold_name(each.name) == fold_name(name) for each in council.realms):
        raise Refused("Another realm has that name.", "name")
    spare = sorted(set(range(COLOURS)) - {each.colour for each in council.realms})
    if len(council.realms) >= COLOURS:
        raise Refused(f"A map holds at most {COLOURS} realms.")
    if not heart.in_rebellion:
        move.object_to(f"{heart.name} is not in rebellion.")
    # Late in a turn it has nothing to decide, so nobody should wait for it.
    is_late = council.world.phase in (Phase.DEFENCE, Phase.DIFFICULTY)
    realm = council.create(
        Realm, name=name, colour=spare[0], ready_at=council.world.moment if is_late else ""
    )
    council.create(Leader, realm=realm, name=heart.mayor, is_ruler=True)
    for space in (heart, *further_spaces(council, heart)):
        tile = council.get(Hex, space.hex_id)
        if tile.owner_id == (former.pk if former else None):
            hand_over(council, tile, realm)
        move.set(space, in_rebellion=False, siege=0)
    breaking = f", breaking away from {former.name}" if former else ""
    council.tell(None, f"{heart.mayor} founds {name} with {heart.name} as its capital{breaking}")
