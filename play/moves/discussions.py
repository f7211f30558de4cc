"""Downtime discussions."""

from campaigns.engine.move import Move
from campaigns.rules.sums import Sum
from kingdoms.models import Kingdom
from kingdoms.moves.stats import mark_kingdom_xp
from play.models import Affair
from play.moves.wild import draw_row
from play.queries.affairs import current_affair
from play.rules.aftermath import discussion_xp
from princesses.models import Princess
from princesses.moves import tracks


def draw_prompt(move: Move, affair: Affair) -> None:
    move.require_gm()
    move.set(affair, prompt=draw_row(move, "conversation-prompts").text)
    move.say(f"Winding Down: {affair.prompt}", about=affair)


def open_first(move: Move, kingdom: Kingdom) -> None:
    if (affair := current_affair(kingdom)) and not affair.prompt:
        draw_prompt(move, move.own(affair))


def finish_open(move: Move, kingdom: Kingdom) -> None:
    if affair := current_affair(kingdom):
        chosen = list(affair.reflections.all())
        for each in chosen:
            tracks.mark_xp(move, move.get(Princess, each.princess_id), each.track, Sum.of("Winding Down", 1))
        mark_kingdom_xp(move, kingdom, discussion_xp([each.track for each in chosen]))
