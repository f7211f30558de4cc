from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from campaigns import limits
from campaigns.access import visible
from campaigns.models import Member, Role
from campaigns.queries import members
from play.deletion.queries import still_deleted
from princesses.models import Princess


def without_players(viewer: Member) -> QuerySet[Princess]:
    """Those in play whose own player has left, as every player has after an import."""
    holder_left = Q(is_lent=False, holder__removed_at__isnull=False)
    lender_left = Q(is_lent=True, lent_by__removed_at__isnull=False)
    left = visible(viewer, Princess).filter(holder_left | lender_left, retirement="", is_npc=False)
    return left.select_related("holder", "lent_by")


def count_without_players(viewer: Member) -> int:
    """Only a GM gives princesses out, so nobody else is told of any."""
    if not viewer.is_gm:
        return 0
    return without_players(viewer).count()


def left_out(gm: Member) -> str:
    """A sentence on what its archive lacks, if anything."""
    names = still_deleted(gm)
    if not names:
        return ""
    return (
        f"Deleted before the export, and so not in the archive: {', '.join(names)}. "
        f"The site that made it can take each back for {limits.DAYS_TO_TAKE_BACK} days after the deletion."
    )


@dataclass
class GivingOut:
    """The page on which a GM finds players for the princesses of an imported campaign."""

    viewer: Member

    @cached_property
    def players(self) -> list[Member]:
        return [member for member in members(self.viewer) if member.role == Role.PLAYER]

    @cached_property
    def waiting(self) -> list[Princess]:
        return list(without_players(self.viewer))

    @property
    def can_open(self) -> bool:
        return not all(princess.is_claimable for princess in self.waiting)
