"""News of the wider world, as the GM lets it reach the players."""

from collections.abc import Sequence

from campaigns.access import visible
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Entry, Member
from campaigns.registry import path_to
from campaigns.rules.comments import without_comments
from campaigns.rules.lines import Line

SENT = "send_rumours"
DRAWN = "tell_drawn_rumour"
KINDS = (SENT, DRAWN)
"""Of the moves that spread one."""
LATEST = 8
_SPEAKER = "Rumour"


def as_told(rumour: str) -> str:
    return f"{_SPEAKER}: {rumour}"


def spread(move: Move, rumour: str) -> None:
    # A drawn one may come from a homebrew table, which no form has checked for comments.
    move.say(as_told(without_comments(rumour)), speaker=_SPEAKER)


@move_kind(SENT)
def send_rumours(move: Move, rumours: Sequence[str]) -> str:
    move.require_gm()
    if not rumours:
        raise Refused("Tick a rumour, or write one of your own.")
    for rumour in rumours:
        spread(move, rumour)
    return path_to(move.actor, "prep")


def latest_rumours(viewer: Member) -> list[Line]:
    """Those of this game session and the one before, from the latest moves that spread any."""
    since = viewer.campaign.game_session - 1
    moves = visible(viewer, Entry).filter(game_session__gte=since, kind__in=KINDS, undone=False)
    # Asked for the newest few, Postgres would walk back through the whole chronicle in search of them.
    lines_by_key = dict(moves.order_by().values_list("pk", "lines"))
    latest = [lines_by_key[pk] for pk in sorted(lines_by_key, reverse=True)[:LATEST]]
    # A drawn rumour has another line, for GMs, that tells the truth of it.
    return [line for lines in latest for line in lines if line.get("speaker") == _SPEAKER]
