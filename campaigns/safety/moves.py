"""Pause, lines and veils. Anyone can use them, and nobody's name is kept."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Boundary


def _set_paused(move: Move, is_paused: bool, text: str) -> None:
    # Each takes the other back, so neither needs an undo.
    move.permanent = True
    move.set(move.campaign, is_paused=is_paused)
    if move.changes:
        move.say(text)


@move_kind("pause", open_to_watchers=True, is_anonymous=True, is_quiet=True)
def pause(move: Move) -> None:
    _set_paused(move, True, "The table pauses")


@move_kind("carry_on", open_to_watchers=True, is_anonymous=True, is_quiet=True)
def carry_on(move: Move) -> None:
    _set_paused(move, False, "The table carries on")


@move_kind("add_boundary", open_to_watchers=True, is_anonymous=True)
def add_boundary(move: Move, kind: str, text: str) -> None:
    move.require_room(Boundary)
    move.create(Boundary, kind=kind, text=text)
    move.gm_undo_only = True
    # The chronicle is kept for good, and is no place for the subject itself.
    move.say(f"The group has a new {kind}")


@move_kind("remove_boundary")
def remove_boundary(move: Move, boundary: Boundary) -> None:
    move.require_gm()
    move.delete(boundary)
    move.say(f"A {boundary.kind} is removed")
