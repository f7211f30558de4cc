from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from kingdoms.queries.kingdoms import choose_kingdom
from play.queries.table import Table


@campaign_view(Role.WATCHER, READ)
def table(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, kingdom = choose_kingdom(request.viewer, ref)
    return page(
        request, "play/table.html", kingdoms=kingdoms, kingdom=kingdom, table=Table(request.viewer, kingdom)
    )
