"""The door to every page of a side game."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.models import CampaignRow, Member, Role
from campaigns.web.guard import FORM, WRITE, Request, View, campaign_view
from campaigns.web.submit import tap

Finder = Callable[[Member, Any, str], CampaignRow]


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


def game_button(
    game: str, role: Role, make: AnyMove, model: type[CampaignRow] | None = None, find_row: Finder = find
) -> View:
    """The view of a move that is one tap. With a `model`, the move gets the row that the URL names.

    Pass an `Ownership`'s `find` as `find_row` to turn away whoever does not own that row.
    """

    def view(request: Request, ref: str = "") -> HttpResponse:
        if model is None:
            return tap(request, make)
        return tap(request, make, find_row(request.viewer, model, ref))

    return game_view(game, role, WRITE)(view)
