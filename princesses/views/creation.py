from django.http import Http404, HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from catalogue.queries import book_of
from kingdoms.queries.kingdoms import kingdoms
from princesses.forms.creation import CreationForm
from princesses.moves.sheet import create_princess


@campaign_view(Role.PLAYER, READ)
def choose_court(request: Request) -> HttpResponse:
    courts = book_of(request.viewer.campaign).of("court")
    return page(request, "princesses/courts.html", courts=courts, kingdoms=kingdoms(request.viewer))


@campaign_view(Role.PLAYER)
def new_princess(request: Request, court: str) -> HttpResponse:
    entry = book_of(request.viewer.campaign)[f"court/{court}"]
    if entry.retired:
        raise Http404
    form = CreationForm(request, entry)
    title = f"A new {entry.name}"
    return submit(
        request, form, create_princess, entry.key, title=title, intro=entry.summary, button="Create her"
    )
