"""The door to every page of a side game."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.models import CampaignRow, Member, Role
from campaigns.web.guard import FORM, WRITE, Request, View, campaign_view
from campaigns.web.responses import is_fragment, problem
from campaigns.web.submit import tap
from side_games.games import GAMES

Finder = Callable[[Member, Any, str], CampaignRow]


def _turned_off(request: Request, game: str) -> HttpResponse:
    title = "This game is off"
    advice = f"The GM has turned {GAMES[game].name} off. Nothing in it is lost."
    if is_fragment(request):
        return problem(request, 404, title, advice)
    viewer = request.viewer
    context = {"title": title, "advice": advice, "slug": viewer.campaign.slug, "is_gm": viewer.is_gm}
    # Not `page`, which is live: it would ask for its regions, get this 404 and reload for ever.
    return render(request, "side_games/off.html", context, status=404)


def game_view(game: str, role: Role, methods: tuple[str, ...] = FORM) -> Callable[[View], View]:
    """`campaign_view`, for a page of a side game. While the game is off it is a 404 that says so."""

    def decorate(view: View) -> View:
        @wraps(view)
        def if_on(request: Request, **kwargs: Any) -> HttpResponse:
            if game not in request.viewer.campaign.side_games:
                return _turned_off(request, game)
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
