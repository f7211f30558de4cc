"""Who may act for a row of a side game: its owner, or a GM."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.access import Row, find
from campaigns.models import CampaignRow, Member


def _is_open_to(member: Member, row: CampaignRow) -> bool:
    return row.is_open_to(member)


@dataclass(frozen=True)
class Ownership:
    """A game's guard.

    A move asks it about its actor. A view asks first about its viewer, so that a form which would be refused
    never opens.
    """

    refusal: str
    """What anyone else is told. `{row}` stands for the row."""
    may_act: Callable[[Member, Any], bool] = _is_open_to
    """For a game whose rows cannot tell by themselves who owns them."""

    def require(self, member: Member, row: Row) -> Row:
        if not self.may_act(member, row):
            raise PermissionDenied(self.refusal.format(row=row))
        return row

    def find(self, viewer: Member, model: type[Row], ref: str) -> Row:
        """The row that a URL names: a 404 if the viewer may not see it, a 403 if it is someone else's."""
        return self.require(viewer, find(viewer, model, ref))
