"""The world's turn: every faction's clocks from one screen."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.access import visible
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock, Entry, Member
from campaigns.moves.clocks import tick_clock
from campaigns.queries import ShownClock
from campaigns.registry import path_to
from campaigns.rules.audience import GMS
from campaigns.rules.lines import ref_about
from catalogue.queries import book_of
from factions.models import Faction
from factions.queries import big_picture, known_factions
from play.game_sessions.moves.advancement import roll_big_picture
from play.threads.rules import rumour_of

ROLL = "roll"


@dataclass(frozen=True)
class Scheme:
    clock: ShownClock
    leader: Faction | None
    has_moved: bool
    """In this game session, which began when the last one ended."""

    @property
    def is_full(self) -> bool:
        return self.clock.filled == self.clock.segments

    @property
    def rumour(self) -> str:
        clock = self.clock
        leader = str(self.leader) if self.leader else ""
        return rumour_of(clock.name, leader, clock.filled or 0, clock.segments or 0, clock.visibility)


def schemes(viewer: Member) -> list[Scheme]:
    kinds = (roll_big_picture.kind, tick_clock.kind)
    moves = visible(viewer, Entry).filter(
        game_session=viewer.campaign.game_session, kind__in=kinds, undone=False
    )
    moved = {ref_about(line, "clock") for lines in moves.values_list("lines", flat=True) for line in lines}
    found = []
    for clock, stances in big_picture(viewer):
        leader = next((stance.faction for stance in stances if stance.leads), None)
        found.append(Scheme(clock, leader, clock.ref in moved))
    return found


def idle_factions(viewer: Member, running: list[Scheme]) -> list[tuple[Faction, str]]:
    """Those that lead on no clock, each with one of the catalogue's ideas that has not been used."""
    busy = {scheme.leader.pk for scheme in running if scheme.leader}
    used = set(visible(viewer, Clock).filter(kind=Clock.Kind.BIG_PICTURE).values_list("name", flat=True))
    book = book_of(viewer.campaign)
    found = []
    for faction in known_factions(viewer):
        if faction.rule and faction.pk not in busy:
            ideas = [idea for idea in book[faction.rule].details.clocks if idea not in used]
            found.append((faction, ideas[0] if ideas else ""))
    return found


@move_kind("turn_the_world")
def turn_the_world(move: Move, turns: Mapping[str, str]) -> str:
    """`turns` gives each clock's reference `ROLL`, or a number of ticks.

    Each gets an entry of its own, so that it keeps its own secrecy and can be undone alone.
    """
    move.require_gm()
    if not turns:
        raise Refused("Choose a roll or a tick for at least one clock.")
    move.say("The world turns", to=GMS)
    for clock in move.campaign.clock_set.filter(ref__in=turns):
        if turns[clock.ref] == ROLL:
            move.then(roll_big_picture, clock)
        else:
            move.then(tick_clock, clock, int(turns[clock.ref]))
    return path_to(move.actor, "send_rumours")
