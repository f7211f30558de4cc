from django.http import Http404, HttpResponse

from campaigns.models import Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import submit
from catalogue.queries import book_of
from princesses.forms.creation import CreationForm
from princesses.forms.existing import ExistingPrincessForm
from princesses.making.views import first_step
from princesses.moves import creation


@campaign_view(Role.PLAYER)
def new_princess(request: Request, court: str) -> HttpResponse:
    entry = book_of(request.viewer.campaign)[f"court/{court}"]
    if entry.retired:
        raise Http404
    if request.method != "POST":
        return first_step(request, entry.key)
    form = CreationForm(request, entry)
    title = f"A new {entry.name}"
    return submit(
        request,
        form,
        creation.create_princess,
        entry.key,
        title=title,
        intro=entry.summary,
        button="Create her",
    )


@campaign_view(Role.PLAYER)
def enter_princess(request: Request) -> HttpResponse:
    intro = "Copy her sheet as it stands. Nothing here costs anything or sets anything off."
    form = ExistingPrincessForm(request)
    title = "An existing princess"
    return submit(request, form, creation.enter_princess, title=title, intro=intro, button="Enter her")
