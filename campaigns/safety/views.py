from django.http import HttpResponse

from campaigns.models import Boundary, Role
from campaigns.safety import moves
from campaigns.safety.forms import BoundaryForm
from campaigns.safety.queries import SafetyPage
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap, tap_view

remove_boundary = tap_view(Role.GM, Boundary, moves.remove_boundary)


@campaign_view(Role.WATCHER, WRITE)
def pause(request: Request) -> HttpResponse:
    return tap(request, moves.pause)


@campaign_view(Role.WATCHER, WRITE)
def carry_on(request: Request) -> HttpResponse:
    return tap(request, moves.carry_on)


@campaign_view(Role.WATCHER)
def lines_and_veils(request: Request) -> HttpResponse:
    return submit(
        request,
        BoundaryForm(request),
        moves.add_boundary,
        template="campaigns/safety/lines_and_veils.html",
        title="Lines and veils",
        button="Add it",
        safety=SafetyPage(request.viewer),
    )
