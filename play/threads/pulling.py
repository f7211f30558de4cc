"""Making a loose thread into an affair or a scene."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models.journal import entry_called
from campaigns.registry import path_to
from campaigns.rules.audience import GMS
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from play.models import Affair
from play.prep import building
from play.threads.gathering import Thread, loose_threads


def _thread(move: Move, key: str) -> Thread:
    for _heading, threads in loose_threads(move.actor):
        for thread in threads:
            if thread.key == key:
                return thread
    raise Refused("That thread is no longer loose.")


def _kingdom_for(move: Move, thread: Thread) -> Kingdom:
    if thread.kingdom_id:
        return move.get(Kingdom, thread.kingdom_id)
    for kingdom in kingdoms(move.actor):
        return move.own(kingdom)
    raise Refused("An affair needs a kingdom. Found one first.")


def _add_scene(move: Move, affair: Affair, thread: Thread, name: str, notes: str) -> None:
    scene = building.add_scene(move, affair, name, notes)
    person = entry_called(affair, thread.person)
    if person:
        building.add_cast(move, scene, person)


@move_kind("pull_thread")
def pull_thread(move: Move, key: str, affair: Affair | None = None) -> str:
    """Into a scene of that affair, or else into a new affair."""
    move.require_gm()
    thread = _thread(move, key)
    name = thread.title[: limits.NAME]
    if affair is None:
        # Players learn an affair's name when it begins, but never a scene's.
        affair_name = "Something is stirring" if thread.is_secret else name
        affair = building.add_affair(move, _kingdom_for(move, thread), affair_name, thread.notes)
        _add_scene(move, affair, thread, name if thread.is_secret else "How it begins", notes="")
        return path_to(affair, "prepare", affair.ref)
    if affair.step not in ("prepared", "affair"):
        raise Refused(f"{affair.name} is over.")
    _add_scene(move, affair, thread, name, thread.notes)
    move.say(f"A scene for {affair.name}: {name}", to=GMS, about=affair)
    return ""
