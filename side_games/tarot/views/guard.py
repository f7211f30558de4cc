from django.core.exceptions import PermissionDenied

from campaigns.access import find
from campaigns.web.guard import Request
from side_games.tarot.models import Participant


def require_hers(request: Request, participant: Participant) -> Participant:
    """So that a form which would be refused never opens."""
    if not participant.is_open_to(request.viewer):
        raise PermissionDenied(f"Only a GM, or whoever plays {participant}, can do that.")
    return participant


def find_hers(request: Request, ref: str) -> Participant:
    return require_hers(request, find(request.viewer, Participant, ref))
