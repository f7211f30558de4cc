from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaigns.access import find
from campaigns.forms.clocks import ClockForm, NewClockForm, TickForm
from campaigns.models import Clock, Role
from campaigns.moves import clocks as moves
from campaigns.page_objects import OldClocksPage
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap


@campaign_view(Role.WATCHER, READ)
def old_clocks(request: Request) -> HttpResponse:
    return page(request, "campaigns/old_clocks.html", old=OldClocksPage(request.viewer))


@campaign_view(Role.PLAYER)
def new_clock(request: Request) -> HttpResponse:
    title = "New clock" if request.viewer.is_gm else "New project"
    return submit(request, NewClockForm(request), moves.start_clock, title=title, button="Start the clock")


@campaign_view(Role.PLAYER)
def edit_clock(request: Request, ref: str) -> HttpResponse:
    clock = find(request.viewer, Clock, ref)
    if not clock.is_run_by(request.viewer):
        raise PermissionDenied("Only a GM, or the player who made it, can change this clock.")
    form = ClockForm(request, clock)
    return submit(
        request, form, moves.edit_clock, clock, template="campaigns/edit_clock.html", title=clock.name
    )


@campaign_view(Role.PLAYER, WRITE)
def tick_clock(request: Request, ref: str) -> HttpResponse:
    return submit(
        request, TickForm(request), moves.tick_clock, find(request.viewer, Clock, ref), title="Tick"
    )


@campaign_view(Role.PLAYER, WRITE)
def reset_clock(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.reset_clock, find(request.viewer, Clock, ref))


@campaign_view(Role.PLAYER, WRITE)
def put_clock_away(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.put_clock_away, find(request.viewer, Clock, ref))
