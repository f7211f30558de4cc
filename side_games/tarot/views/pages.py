from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request
from campaigns.web.pages import page
from side_games.guard import game_view
from side_games.tarot.queries import party
from side_games.tarot.queries.pages import DeckPage, DowntimePage, PartyPage


@game_view("tarot", Role.WATCHER, READ)
def table(request: Request) -> HttpResponse:
    return page(request, "side_games/tarot/table.html", tarot=PartyPage(request.viewer))


@game_view("tarot", Role.WATCHER, READ)
def deck(request: Request) -> HttpResponse:
    return page(request, "side_games/tarot/deck.html", tarot=DeckPage(request.viewer))


@game_view("tarot", Role.WATCHER, READ)
def downtime_requests(request: Request) -> HttpResponse:
    return page(request, "side_games/tarot/downtime.html", tarot=DowntimePage(request.viewer))


@game_view("tarot", Role.WATCHER, READ)
def name_tags(request: Request) -> HttpResponse:
    return page(request, "side_games/tarot/name_tags.html", participants=party.present(request.viewer))
