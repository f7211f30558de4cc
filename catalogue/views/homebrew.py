from django.http import Http404, HttpResponse

from campaigns.access import find, visible
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from catalogue import moves
from catalogue.forms.entries import HomebrewForm
from catalogue.models import Homebrew
from catalogue.queries import book_in_play, site_book
from catalogue.rules.entries import FIXED_KINDS, KINDS
from catalogue.rules.facts import is_in_play
from catalogue.rules.wording import differences


def _open_kinds(request: Request) -> dict[str, str]:
    games = tuple(request.viewer.campaign.side_games)
    return {
        kind: title for kind, title in KINDS.items() if kind not in FIXED_KINDS and is_in_play(kind, games)
    }


@campaign_view(Role.WATCHER, READ)
def homebrew(request: Request) -> HttpResponse:
    site = site_book()
    entries = [
        (each, differences(site[each.key], each.as_rule()) if each.key in site else None)
        for each in visible(request.viewer, Homebrew)
        if each.key in book_in_play(request.viewer.campaign)
    ]
    return page(request, "catalogue/homebrew.html", entries=entries, kinds=_open_kinds(request))


@campaign_view(Role.GM)
def new_homebrew(request: Request, kind: str) -> HttpResponse:
    if kind not in _open_kinds(request):
        raise Http404
    return submit(request, HomebrewForm(request, kind), moves.add_homebrew, title=f"A homebrew {kind}")


@campaign_view(Role.GM)
def edit_homebrew(request: Request, kind: str, name: str) -> HttpResponse:
    book = book_in_play(request.viewer.campaign)
    if f"{kind}/{name}" not in book:
        raise Http404
    rule, intro = book[f"{kind}/{name}"], "This changes it for your campaign only."
    return submit(
        request, HomebrewForm(request, kind, rule), moves.edit_homebrew, title=rule.name, intro=intro
    )


@campaign_view(Role.GM, WRITE)
def remove_homebrew(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.remove_homebrew, find(request.viewer, Homebrew, ref))
