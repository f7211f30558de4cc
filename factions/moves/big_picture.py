from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Clock
from campaigns.moves.clocks import start_clock
from factions.models import Faction, Stance
from factions.moves.board import faction_for
from factions.rules import STANCES


@move_kind("start_matter")
def start_matter(
    move: Move, faction: Faction | str, name: str, segments: int, visibility: str = "public"
) -> None:
    """A big picture clock, which the faction leads and supports."""
    move.require_gm()
    clock = start_clock(move, name, segments, Clock.Kind.BIG_PICTURE, visibility)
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
