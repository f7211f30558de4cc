"""Sheets to print."""

from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from kingdoms.models import Kingdom
from play.print.queries.kingdom import blank_kingdom_paper, kingdom_paper
from play.print.queries.princess import blank_princess_paper, princess_paper
from princesses.queries import cards


@campaign_view(Role.WATCHER, READ)
def print_princess(request: Request, ref: str) -> HttpResponse:
    found = cards(request.viewer, ref=ref)
    if not found:
        raise Http404
    return page(request, "play/print/princess.html", paper=princess_paper(request.viewer, found[0]), ref=ref)


@campaign_view(Role.WATCHER, READ)
def print_kingdom(request: Request, ref: str) -> HttpResponse:
    secrets = "secrets" in request.GET
    paper = kingdom_paper(request.viewer, find(request.viewer, Kingdom, ref), secrets)
    return page(request, "play/print/kingdom.html", paper=paper, ref=ref, secrets=secrets)


@campaign_view(Role.WATCHER, READ)
def blank_princess(request: Request) -> HttpResponse:
    return page(request, "play/print/princess.html", paper=blank_princess_paper())


@campaign_view(Role.WATCHER, READ)
def blank_kingdom(request: Request) -> HttpResponse:
    return page(request, "play/print/kingdom.html", paper=blank_kingdom_paper())
