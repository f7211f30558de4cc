from typing import TypeVar

from django.core.exceptions import PermissionDenied

from campaigns.access import find
from campaigns.web.guard import Request
from princesses.models import PrincessRow
from princesses.queries import NOT_HERS

Part = TypeVar("Part", bound=PrincessRow)


def own_part(request: Request, model: type[Part], ref: str) -> Part:
    """A row of a sheet that the viewer may change."""
    row = find(request.viewer, model, ref)
    if not row.is_open_to(request.viewer):
        raise PermissionDenied(NOT_HERS)
    return row
