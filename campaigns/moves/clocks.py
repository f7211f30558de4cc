from typing import Any

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.registry import Event
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.sums import Sum


def _visibility_columns(visibility: str) -> dict[str, Any]:
    """A clock's columns for one of "public", "name-only" and "secret"."""
    audience = GMS if visibility == "secret" else EVERYONE
    return {"audience": audience, "name_only": visibility == "name-only"}


def _require_runner(move: Move, clock: Clock) -> None:
    move.allow(clock.is_run_by(move.actor), "Only a GM, or the player who made it, can change this clock.")


def _require_standalone(clock: Clock) -> None:
    if clock.part_of:
        raise Refused(f"This clock is part of {clock.part_of}, and changes with that.")


@move_kind("start_clock")
def start_clock(
    move: Move,
    name: str,
    segments: int,
    kind: str = Clock.Kind.PROJECT,
    visibility: str = "public",
    when_full: str = "",
) -> Clock:
    is_open_project = kind == Clock.Kind.PROJECT and visibility == "public"
    move.allow(move.actor.is_gm or is_open_project, "Players make public project clocks only.")
    move.require_room(Clock, put_away=False, part_of="")
    clock = move.create(
        Clock,
        name=name,
        segments=segments,
        kind=kind,
        maker=move.actor,
        when_full=when_full,
        **_visibility_columns(visibility),
    )
    size = "" if clock.name_only else f" ({segments} segments)"
    move.say(f"New clock: {name}{size}", to=clock.audience, about=clock)
    return clock


def tick(move: Move, clock: Clock, ticks: int, why: Sum | None = None) -> None:
    """Tick for any cause. The caller has checked the actor's right."""
    before = clock.filled
    applied = move.add(clock, "filled", ticks, high=clock.segments)
    spare = ticks - applied
    if clock.filled == before:
        if why is not None:
            move.say(f"{clock.name} stays at {before}/{clock.segments}", why, to=clock.count_audience)
    else:
        full = ", full" if clock.filled == clock.segments else ""
        text = f"{clock.name}: {before} → {clock.filled}/{clock.segments}{full}"
        move.say(text, why, to=clock.count_audience, about=clock)
    if ticks > 0 and clock.filled == clock.segments:
        move.emit(Event.CLOCK_FILLED, clock, spare)
    elif ticks < 0 and clock.filled == 0:
        move.emit(Event.CLOCK_EMPTIED, clock)


@move_kind("tick_clock")
def tick_clock(move: Move, clock: Clock, delta: int, seen: int | None = None) -> None:
    """A tap on a segment gives the count that it saw, and so reaches that segment whatever happened since."""
    _require_runner(move, clock)
    if seen is not None:
        delta += seen - clock.filled
    tick(move, clock, delta)


@move_kind("reset_clock")
def reset_clock(move: Move, clock: Clock) -> None:
    _require_runner(move, clock)
    tick(move, clock, -clock.filled)


@move_kind("edit_clock")
def edit_clock(move: Move, clock: Clock, edits: Edits, visibility: str = "") -> None:
    _require_runner(move, clock)
    _require_standalone(clock)
    was = clock.visibility
    visibility = visibility or was
    if visibility != was:
        move.require_gm()
        move.set(clock, **_visibility_columns(visibility))
    segments = edits.values.get("segments", clock.segments)
    if segments < clock.filled:
        raise Refused(f"{clock.filled} segments are filled. Untick it to {segments} first.", "segments")
    before = revise(move, clock, edits)
    if "name" in before:
        old_name = before.pop("name")
        move.say(f"The clock {old_name} is now {clock.name}", to=_renamed_for(clock, was))
    if "when_full" in before:
        # Not the old words, which may have been secret until this very edit.
        del before["when_full"]
        outcome = clock.when_full or "nothing is set"
        move.say(f"When {clock.name} fills: {outcome}", to=clock.count_audience)
    if before:
        move.say(f"{clock.name}: {describe(clock, before)}", to=clock.count_audience)
    if visibility != was:
        move.say(f"{clock.name} is now {visibility}", to=clock.audience, about=clock)


def _renamed_for(clock: Clock, was: str) -> str:
    # A GM may rename a secret clock while revealing it, and the old name stays secret.
    return GMS if was == "secret" else clock.audience


@move_kind("put_clock_away")
def put_clock_away(move: Move, clock: Clock) -> None:
    """Take it off the table, or bring it back."""
    _require_runner(move, clock)
    _require_standalone(clock)
    move.set(clock, put_away=not clock.put_away)
    where = "put away" if clock.put_away else "back on the table"
    move.say(f"{clock.name} is {where}", to=clock.audience)
