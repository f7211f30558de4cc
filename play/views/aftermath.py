from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap
from kingdoms.models import Kingdom
from play.forms import affairs as forms
from play.models import Affair, Trouble
from play.moves import aftermath as moves
from play.moves import troubles
from play.queries.affairs import PHASES
from play.rules.aftermath import STEPS


def _phase(step: str) -> str:
    if step not in PHASES:
        raise Http404
    return STEPS[step]


@campaign_view(Role.GM)
def begin_affair(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.BeginAffairForm(request)
    return submit(request, form, moves.begin_affair, kingdom, title="Begin an affair", button="Begin")


@campaign_view(Role.GM)
def end_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.EndAffairForm(request)
    return submit(request, form, moves.end_affair, affair, title="End the affair", button="End it")


@campaign_view(Role.GM, WRITE)
def go_to_step(request: Request, ref: str) -> HttpResponse:
    return submit(
        request, forms.StepForm(request), moves.go_to_step, find(request.viewer, Affair, ref), title="Step"
    )


@campaign_view(Role.GM)
def adjust_step(request: Request, ref: str, step: str) -> HttpResponse:
    affair, title = find(request.viewer, Affair, ref), f"Adjust {_phase(step)}"
    return submit(
        request, forms.ADJUSTMENTS[step](request, affair), moves.adjust_step, affair, step, title=title
    )


@campaign_view(Role.GM, WRITE)
def apply_step(request: Request, ref: str, step: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(request, forms.ApplyForm(request), moves.apply_step, affair, step, title=_phase(step))


@campaign_view(Role.GM)
def roll_complication(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.ComplicationRollForm(request)
    return submit(request, form, moves.roll_complication, affair, title="Roll a complication", button="Roll")


@campaign_view(Role.GM, WRITE)
def settle_trouble(request: Request, ref: str) -> HttpResponse:
    return tap(request, troubles.settle_trouble, find(request.viewer, Trouble, ref))


@campaign_view(Role.GM, WRITE)
def next_game_session(request: Request) -> HttpResponse:
    return tap(request, moves.next_game_session)
