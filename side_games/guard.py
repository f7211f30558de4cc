from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpResponse

from campaigns.models import Role
from campaigns.web.guard import FORM, Request, View, campaign_view


def game_view(game: str, role: Role, methods: tuple[str, ...] = FORM) -> Callable[[View], View]:
    """`campaign_view`, for a page that does not exist while its game is off."""

    def decorate(view: View) -> View:
        @wraps(view)
        def if_on(request: Request, **kwargs: Any) -> HttpResponse:
            if game not in request.viewer.campaign.side_games:
                raise Http404
            return view(request, **kwargs)

        return campaign_view(role, methods)(if_on)

    return decorate
