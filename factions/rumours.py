"""News of the wider world, as the GM lets it reach the players."""

from collections.abc import Sequence

from campaigns.access import visible
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Entry, Member
from campaigns.registry import path_to

SPEAKER = "Rumour"
LATEST = 6


@move_kind("send_rumours")
def send_rumours(move: Move, rumours: Sequence[str]) -> str:
    move.require_gm()
    if not rumours:
        raise Refused("Tick a rumour, or write one of your own.")
    for rumour in rumours:
        move.say(f"{SPEAKER}: {rumour}", speaker=SPEAKER)
    return path_to(move.actor, "prep")


def latest_rumours(viewer: Member) -> list[Entry]:
    """The sendings of this game session and the one before, the newest first."""
    since = viewer.campaign.game_session - 1
    sent = visible(viewer, Entry).filter(game_session__gte=since, kind=send_rumours.kind, undone=False)
    return list(sent.order_by("-pk").only("campaign", "ref", "lines")[:LATEST])
