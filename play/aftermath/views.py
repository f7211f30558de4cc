from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import nudge_view, submit, tap, tap_view
from kingdoms.models import Kingdom
from play.aftermath import forms
from play.aftermath.moves import ending, owing, steps, troubles
from play.aftermath.queries import players_can_shift, proposal_before_complications
from play.aftermath.rules import OWED_STEPS, PHASES, STEPS
from play.models import Affair, Trouble

shift_complication = nudge_view(Role.PLAYER, Affair, steps.shift_complication)
carry_actions_over = tap_view(Role.GM, Affair, owing.carry_actions_over)
spring_trouble = tap_view(Role.GM, Trouble, troubles.spring_trouble)


@campaign_view(Role.GM, WRITE)
def go_to_step(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(request, forms.StepForm(request), steps.go_to_step, kingdom, title="Step")


@campaign_view(Role.GM)
def adjust_step(request: Request, ref: str, step: str) -> HttpResponse:
    if step not in forms.ADJUSTMENTS:
        raise Http404
    affair = find(request.viewer, Affair, ref)
    form = forms.ADJUSTMENTS[step](request, affair)
    return submit(request, form, steps.adjust_step, affair, step, title=f"Adjust {STEPS[step]}")


@campaign_view(Role.GM, WRITE)
def apply_step(request: Request, ref: str, step: str) -> HttpResponse:
    if step not in PHASES:
        raise Http404
    return tap(request, steps.apply_step, find(request.viewer, Affair, ref), step)


@campaign_view(Role.GM, WRITE)
def waive_step(request: Request, ref: str, step: str) -> HttpResponse:
    if step not in OWED_STEPS:
        raise Http404
    return tap(request, owing.waive_step, find(request.viewer, Affair, ref), step)


@campaign_view(Role.GM)
def apply_three(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.ComplicationRollForm(request),
        steps.apply_three,
        affair,
        template="play/aftermath/all_three.html",
        title="Rewards, Chaos and Complications",
        button="Apply and roll",
        sums=proposal_before_complications(affair),
        players_can_shift=players_can_shift(affair.kingdom),
    )


@campaign_view(Role.GM)
def roll_complication(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.ComplicationRollForm(request)
    return submit(request, form, steps.roll_complication, affair, title="Roll a complication", button="Roll")


@campaign_view(Role.GM, WRITE)
def share_aftermath(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    form = forms.ShareForm(request)
    return submit(request, form, ending.share_aftermath, affair, title="Share the aftermath")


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
        forms.EndAffairForm(request, affair),
        ending.end_affair,
        affair,
        title="End the affair",
        button="End it",
    )
