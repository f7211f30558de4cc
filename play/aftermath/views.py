from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import nudge_view, submit, tap, tap_view
from kingdoms.models import Kingdom
from play.aftermath import forms
from play.aftermath.forms import EndAffairForm
from play.aftermath.moves import ending, troubles
from play.aftermath.moves import steps as moves
from play.aftermath.moves.ending import share_aftermath as share
from play.aftermath.queries import PHASES, proposal
from play.aftermath.rules import STEPS
from play.models import Affair, Trouble

shift_complication = nudge_view(Role.PLAYER, Affair, moves.shift_complication)
spring_trouble = tap_view(Role.GM, Trouble, troubles.spring_trouble)


@campaign_view(Role.GM, WRITE)
def go_to_step(request: Request, ref: str) -> HttpResponse:
    return submit(
        request, forms.StepForm(request), moves.go_to_step, find(request.viewer, Kingdom, ref), title="Step"
    )


@campaign_view(Role.GM)
def adjust_step(request: Request, ref: str, step: str) -> HttpResponse:
    if step not in forms.ADJUSTMENTS:
        raise Http404
    affair = find(request.viewer, Affair, ref)
    form = forms.ADJUSTMENTS[step](request, affair)
    return submit(request, form, moves.adjust_step, affair, step, title=f"Adjust {STEPS[step]}")


@campaign_view(Role.GM, WRITE)
def apply_step(request: Request, ref: str, step: str) -> HttpResponse:
    if step not in PHASES:
        raise Http404
    return tap(request, moves.apply_step, find(request.viewer, Affair, ref), step)


@campaign_view(Role.GM)
def apply_three(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    steps = [step for step in ("rewards", "chaos") if not affair.applied.filter(step=step).exists()]
    return submit(
        request,
        forms.ComplicationRollForm(request),
        moves.apply_three,
        affair,
        template="play/aftermath/all_three.html",
        title="Rewards, Chaos and Complications",
        button="Apply and roll",
        sums={name: each for step in steps for name, each in proposal(affair, affair.kingdom, step).items()},
    )


@campaign_view(Role.GM)
def roll_complication(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.ComplicationRollForm(request)
    return submit(request, form, moves.roll_complication, affair, title="Roll a complication", button="Roll")


@campaign_view(Role.GM, WRITE)
def share_aftermath(request: Request, ref: str) -> HttpResponse:
    return submit(
        request,
        forms.ShareForm(request),
        share,
        find(request.viewer, Affair, ref),
        title="Share the aftermath",
    )


@campaign_view(Role.GM)
def handle_trouble(request: Request, ref: str) -> HttpResponse:
    trouble = find(request.viewer, Trouble, ref)
    form = forms.TroubleForm(request, trouble)
    return submit(
        request, form, troubles.handle_trouble, trouble, title=trouble.name, intro=trouble.text, button="Done"
    )


@campaign_view(Role.GM)
def pay_for_surge(request: Request, ref: str) -> HttpResponse:
    trouble = find(request.viewer, Trouble, ref)
    form = forms.SurgeForm(request, trouble)
    return submit(
        request, form, troubles.pay_for_surge, trouble, title=trouble.name, intro=trouble.text, button="Apply"
    )


@campaign_view(Role.GM)
def end_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        EndAffairForm(request, affair),
        ending.end_affair,
        affair,
        title="End the affair",
        button="End it",
    )
