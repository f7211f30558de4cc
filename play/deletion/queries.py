"""What has been deleted."""

from dataclasses import dataclass
from functools import cached_property

from campaigns import limits
from campaigns.access import visible
from campaigns.deletion import cutoff
from campaigns.models import Entry, Member
from kingdoms.models import DeletedKingdom
from play.deletion import moves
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


@dataclass
class DeletedKingdoms:
    days_kept = limits.DAYS_TO_TAKE_BACK

    viewer: Member

    @cached_property
    def rows(self) -> list[DeletedKingdom]:
        kept = visible(self.viewer, DeletedKingdom).filter(deleted_at__gt=cutoff())
        return list(kept.defer("stowed").reverse())


_DELETIONS = (moves.delete_princess.kind, moves.delete_kingdom.kind)
_RETURNS = (moves.take_back_princess.kind, moves.take_back_kingdom.kind)


def still_deleted(viewer: Member) -> list[str]:
    """The names of the princesses and kingdoms that were deleted, and not taken back.

    They are read from the chronicle, which is all that an archive keeps of them.
    """
    standing = visible(viewer, Entry).filter(kind__in=_DELETIONS + _RETURNS, undone=False)
    names = []
    for kind, lines in standing.values_list("kind", "lines"):
        headline = lines[0]["text"]
        if kind in _DELETIONS:
            names.append(headline.removesuffix(moves.IS_DELETED))
        elif headline.removesuffix(moves.IS_TAKEN_BACK) in names:
            names.remove(headline.removesuffix(moves.IS_TAKEN_BACK))
    return names
