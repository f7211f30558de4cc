from django.http import Http404, HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from side_games import moves
from side_games.forms import CarryForm, SwitchForm
from side_games.games import GAMES
from side_games.queries import GameList


@campaign_view(Role.WATCHER, READ)
def side_games(request: Request) -> HttpResponse:
    return page(request, "side_games/list.html", listing=GameList(request.viewer))


@campaign_view(Role.GM, WRITE)
def switch_game(request: Request, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    return submit(request, SwitchForm(request), moves.switch_game, game, title=GAMES[game].name)


@campaign_view(Role.GM)
def carry_result(request: Request) -> HttpResponse:
    """A game's link names its `result`, and suggests `cause`, `becomes` and `princess`."""
    return submit(
        request,
        CarryForm(request),
        moves.carry_result,
        title="Carry it into the story",
        button="Carry it over",
    )
