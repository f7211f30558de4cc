"""Sheets to print."""

from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from kingdoms.models import Kingdom
from play.print.queries import kingdom as paper_kingdom
from play.print.queries import princess as paper_princess
from princesses.queries import cards

_PRINCESS, _KINGDOM = "play/print/princess.html", "play/print/kingdom.html"


@campaign_view(Role.WATCHER, READ)
def print_princess(request: Request, ref: str) -> HttpResponse:
    for card in cards(request.viewer, ref=ref):
        return page(request, _PRINCESS, paper=paper_princess.princess_paper(request.viewer, card), ref=ref)
    raise Http404


@campaign_view(Role.WATCHER, READ)
def print_kingdom(request: Request, ref: str) -> HttpResponse:
    secrets = "secrets" in request.GET
    paper = paper_kingdom.kingdom_paper(request.viewer, find(request.viewer, Kingdom, ref), secrets)
    return page(request, _KINGDOM, paper=paper, ref=ref, secrets=secrets)


@campaign_view(Role.WATCHER, READ)
def blank_princess(request: Request) -> HttpResponse:
    return page(request, _PRINCESS, paper=paper_princess.blank_princess())


@campaign_view(Role.WATCHER, READ)
def blank_kingdom(request: Request) -> HttpResponse:
    return page(request, _KINGDOM, paper=paper_kingdom.blank_kingdom())
