from django.core.exceptions import PermissionDenied

from campaigns.access import Row, find
from campaigns.web.guard import Request


def find_hers(request: Request, model: type[Row], ref: str) -> Row:
    row = find(request.viewer, model, ref)
    if not row.is_open_to(request.viewer):
        raise PermissionDenied("Only a GM, or whoever plays this hero, can do that.")
    return row
