from django.db.models import QuerySet

from campaigns.access import visible
from campaigns.models import Member
from princesses.models import Princess


def without_players(viewer: Member) -> QuerySet[Princess]:
    """Those in play whose holder has left, as every holder has after an import."""
    left = visible(viewer, Princess).filter(holder__removed_at__isnull=False, retirement="", is_npc=False)
    return left.select_related("holder")
