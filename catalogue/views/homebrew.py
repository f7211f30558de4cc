from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from catalogue import moves
from catalogue.forms.entries import HomebrewForm
from catalogue.models import Homebrew
from catalogue.page_objects import HomebrewPage
from catalogue.queries import book_in_play, homebrew_kinds


def _template(kind: str) -> str:
    return "catalogue/table_form.html" if kind == "table" else "form.html"


@campaign_view(Role.WATCHER, READ)
def homebrew(request: Request) -> HttpResponse:
    return page(request, "catalogue/homebrew.html", homebrew=HomebrewPage(request.viewer))


@campaign_view(Role.GM)
def new_homebrew(request: Request, kind: str) -> HttpResponse:
    if kind not in homebrew_kinds(request.viewer.campaign):
        raise Http404
    form = HomebrewForm(request, kind)
    return submit(request, form, moves.add_homebrew, template=_template(kind), title=f"A homebrew {kind}")


@campaign_view(Role.GM)
def edit_homebrew(request: Request, kind: str, name: str) -> HttpResponse:
    book = book_in_play(request.viewer.campaign)
    if f"{kind}/{name}" not in book:
        raise Http404
    rule = book[f"{kind}/{name}"]
    form = HomebrewForm(request, kind, rule)
    intro = "This changes it for your campaign only."
    return submit(request, form, moves.edit_homebrew, template=_template(kind), title=rule.name, intro=intro)


@campaign_view(Role.GM, WRITE)
def remove_homebrew(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.remove_homebrew, find(request.viewer, Homebrew, ref))
