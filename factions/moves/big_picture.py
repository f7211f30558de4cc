from campaigns.engine.changes import Change, snapshot
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Clock
from campaigns.moves.clocks import start_clock
from factions.models import Faction, Stance
from factions.moves.board import faction_for
from factions.rules import STANCES


@move_kind("start_matter")
def start_matter(
    move: Move,
    faction: Faction | str,
    name: str,
    segments: int,
    visibility: str = "public",
    when_full: str = "",
) -> None:
    """A big picture clock, which the faction leads and supports."""
    move.require_gm()
    clock = start_clock(move, name, segments, Clock.Kind.BIG_PICTURE, visibility, when_full)
    set_stance(move, clock, faction, stance=1, leads=True)


def stance_of(move: Move, clock: Clock, faction: Faction) -> Stance:
    known = clock.stances.filter(faction=faction).first()
    return move.own(known) if known else move.create(Stance, clock=clock, faction=faction)


def _write_stance(move: Move, clock: Clock, faction: Faction, stance: int, is_lasting: bool) -> None:
    row = stance_of(move, clock, faction)
    if is_lasting:
        move.set(row, lasting=stance, for_now_in=0)
    else:
        move.set(row, for_now=stance, for_now_in=move.campaign.game_session)
    until = "" if is_lasting else ", for this game session"
    move.say(f"On {clock.name}, {faction} {STANCES[stance]}{until}", to=clock.count_audience, about=clock)


def take_stance(move: Move, clock: Clock, faction: Faction, stance: int, is_lasting: bool) -> None:
    """A princess has swayed it. She learns that much, even where the stances are hidden."""
    if clock.name_only:
        move.say(f"On {clock.name}, {faction} is swayed", to=clock.audience, about=clock)
    _write_stance(move, clock, faction, stance, is_lasting)


@move_kind("set_stance")
def set_stance(
    move: Move,
    clock: Clock,
    faction: Faction | str,
    stance: int,
    is_lasting: bool = True,
    leads: bool = False,
) -> None:
    move.require_gm()
    faction = faction_for(move, faction)
    _write_stance(move, clock, faction, stance, is_lasting)
    if leads:
        for each in move.all(clock.stances.all()):
            move.set(each, leads=each.faction_id == faction.pk)


def _was_short_of_full(clock: Clock, changes: list[Change]) -> bool:
    """At any point in the move: an amended roll empties a clock and then fills it again."""
    then = snapshot(clock)
    for change in reversed(changes):
        then |= change["old"]
        if then["filled"] < then["segments"]:
            return True
    return False


def tell_of_full_clocks(move: Move) -> None:
    """A tick is not the only way to fill one: it can be shrunk, set up or undone too."""
    by_clock: dict[int, list[Change]] = {}
    for change in move.changes:
        if change["model"] == Clock._meta.label_lower:
            by_clock.setdefault(change["pk"], []).append(change)
    for pk, changes in by_clock.items():
        clock = move.find(Clock, pk)
        if clock is None or clock.kind != Clock.Kind.BIG_PICTURE or clock.filled < clock.segments:
            continue
        if _was_short_of_full(clock, changes):
            outcome = f": {clock.when_full}" if clock.when_full else ""
            move.say(f"{clock.name} comes to pass{outcome}", to=clock.count_audience, about=clock)
