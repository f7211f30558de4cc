"""What the page of deleted princesses shows."""

from dataclasses import dataclass
from functools import cached_property

from campaigns import limits
from campaigns.access import visible
from campaigns.deletion import cutoff
from campaigns.models import Member
from play.models import DeletedPrincess


@dataclass
class DeletedPrincesses:
    days_kept = limits.DAYS_TO_TAKE_BACK

    viewer: Member

    @cached_property
    def rows(self) -> list[DeletedPrincess]:
        """Those that the viewer can still take back, the latest first."""
        kept = visible(self.viewer, DeletedPrincess).filter(deleted_at__gt=cutoff()).defer("stowed")
        return [deleted for deleted in kept.reverse() if deleted.is_open_to(self.viewer)]
