"""A turn's way through its phases."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.realm.difficulty.moves import phase as difficulty
from side_games.realm.economics.moves import phase as economics
from side_games.realm.models import Realm
from side_games.realm.models.realm import Phase
from side_games.realm.moves.council import Council
from side_games.realm.proclamations.moves import phase as proclamations
from side_games.realm.turn.moves import upkeep
from side_games.realm.turn.queries import awaits_reading, waits_for

CLOSING = "close_phase"


@move_kind("say_ready")
def say_ready(move: Move, realm: Realm, moment: str, is_ready: bool = True) -> None:
    """The phase closes by itself when the last realm is done, unless the GM has sentences to read."""
    council = Council(move)
    council.require_ruler(realm)
    _require_moment(council, moment)
    state = "done" if is_ready else "not yet done"
    move.say(f"{realm.name} is {state} with {council.world.get_phase_display()}", to=council.circle(realm))
    move.set(realm, ready_at=moment if is_ready else "")
    if is_ready and not waits_for(council) and not awaits_reading(council):
        move.then(_close_by_itself)


# Only a realm under attack is waited for in Defence, so the last to finish must not be named.
@move_kind(CLOSING, is_unsigned=True)
def _close_by_itself(move: Move) -> None:
    _close(Council(move))


@move_kind(CLOSING)
def close_phase(move: Move, moment: str) -> None:
    move.require_gm()
    council = Council(move)
    _require_moment(council, moment)
    if not council.realms:
        raise Refused("Found a realm first.")
    _close(council)


def _require_moment(council: Council, moment: str) -> None:
    if moment != council.world.moment:
        raise Refused("That phase has closed already.")


def _close(council: Council) -> None:
    move = council.move
    world = council.world
    move.gm_undo_only = True
    # The headline, because any other line might give something away.
    move.say(f"Realm turn {world.turn}: {world.get_phase_display()} closes", headline=True)
    if world.phase == Phase.PROCLAMATIONS:
        proclamations.resolve(council)
        move.set(world, phase=Phase.ORDERS)
        economics.begin(council)
    elif world.phase == Phase.ORDERS:
        move.set(world, phase=Phase.DEFENCE)
        _go_on_without(council, economics.warn_targets(council))
    elif world.phase == Phase.DEFENCE:
        economics.resolve(council)
        move.set(world, phase=Phase.DIFFICULTY)
        _go_on_without(council, difficulty.roll(council))
    else:
        difficulty.settle(council)
        proclamations.end(council)
        upkeep.end_turn(council)
        move.set(world, turn=world.turn + 1, phase=Phase.PROCLAMATIONS)
        proclamations.begin(council)


def _go_on_without(council: Council, needed: list[Realm]) -> None:
    """Only the realms that have something to decide are waited for."""
    for realm in council.realms:
        if realm not in needed:
            council.move.set(realm, ready_at=council.world.moment)
    if not waits_for(council):
        _close(council)
