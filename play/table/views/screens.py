"""The GM screen, and the display for a TV that the whole room reads."""

from django.http import HttpResponse

from campaigns.access import onlooker
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from kingdoms.queries.kingdoms import choose_kingdom
from play.table.queries.display import Display
from play.table.queries.gm_screen import GmScreen


@campaign_view(Role.GM, READ)
def gm_screen(request: Request) -> HttpResponse:
    return page(request, "play/table/gm_screen.html", screen=GmScreen(request.viewer))


@campaign_view(Role.WATCHER, READ)
def display(request: Request, ref: str = "") -> HttpResponse:
    _, kingdom = choose_kingdom(request.viewer, ref)
    # The whole room reads it, whoever is logged in.
    request.viewer = onlooker(request.viewer.campaign)
    return page(request, "play/table/display.html", kingdom=kingdom, display=Display(request.viewer, kingdom))
