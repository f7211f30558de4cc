"""Which game sessions a player was away for."""

from django.db.models import Max, Min

from campaigns.access import visible
from campaigns.engine.kinds import ANONYMOUS_KINDS
from campaigns.models import Entry, Member
from play.models import Participant, Roll
from play.story.reading import moves_of_play


def missed_by(viewer: Member) -> set[int]:
    """Those that have been played in which her princess took no part, and she made no move.

    What she did before play began does not count: she may only have said that she could not come.
    """
    if viewer.is_gm or not viewer.plays:
        return set()
    ended = moves_of_play(viewer).filter(game_session__lt=viewer.campaign.game_session)
    starts = dict(ended.order_by().values_list("game_session").annotate(Min("pk")))
    own = visible(viewer, Entry).filter(actor=viewer.pk).exclude(kind__in=ANONYMOUS_KINDS)
    lasts = dict(own.order_by().values_list("game_session").annotate(Max("pk")))
    outings = visible(viewer, Participant).filter(princess__holder=viewer.pk)
    rolls = visible(viewer, Roll).filter(princess__holder=viewer.pk)
    took_part = {
        *outings.values_list("affair__game_session", flat=True),
        *rolls.order_by().values_list("game_session", flat=True).distinct(),
    }
    return {number for number, start in starts.items() if lasts.get(number, 0) < start} - took_part
