from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from kingdoms.queries.kingdoms import choose_kingdom
from play.table.queries.more_moves import MoreMoves
from play.table.queries.table import Table
from princesses.queries import own_princess


@campaign_view(Role.PLAYER, READ)
def more_moves(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return page(
        request,
        "play/table/more.html",
        title=f"{princess.name} can…",
        princess=princess,
        more=MoreMoves(princess),
    )


@campaign_view(Role.WATCHER, READ)
def table(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, kingdom = choose_kingdom(request.viewer, ref)
    return page(
        request,
        "play/table/table.html",
        kingdoms=kingdoms,
        kingdom=kingdom,
        table=Table(request.viewer, kingdom),
    )
