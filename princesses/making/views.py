from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from campaigns.access import visible
from campaigns.models import Role
from campaigns.registry import path_to
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.paths import path_of
from campaigns.web.responses import is_fragment
from campaigns.web.submit import submit, tap
from princesses.making import forms, moves
from princesses.making.queries import ChoosingPage, Outline, own_draft
from princesses.making.ready_made import READY_MADE
from princesses.making.rules import STEPS, step_after
from princesses.models import Princess

_STEP = "princesses/making/step.html"
_FAILED: dict[str, Any] = {"title": "That did not work", "button": "Try again"}


def _place_of(step: str) -> dict[str, Any]:
    return {"step": step, "title": STEPS[step], "number": list(STEPS).index(step) + 1, "steps": len(STEPS)}


@campaign_view(Role.PLAYER, READ)
def choose_court(request: Request) -> HttpResponse:
    choosing = ChoosingPage(request.viewer, request.GET.get("succeeds", ""))
    return page(request, "princesses/making/choose.html", choosing=choosing)


def first_step(request: Request, court: str = "") -> HttpResponse:
    form = forms.FirstStepForm(request, court)
    action = path_of("begin_princess", request.viewer.campaign.slug)
    return submit(request, form, moves.begin_princess, template=_STEP, action=action, **_place_of("court"))


begin_princess = campaign_view(Role.PLAYER)(first_step)


@campaign_view(Role.PLAYER, WRITE)
def surprise_princess(request: Request) -> HttpResponse:
    return submit(request, forms.BeginningForm(request), moves.surprise_princess, **_FAILED)


@campaign_view(Role.PLAYER, WRITE)
def take_ready_princess(request: Request, which: str) -> HttpResponse:
    for her in READY_MADE:
        if her.slug == which:
            return submit(request, forms.BeginningForm(request), moves.take_ready_princess, her, **_FAILED)
    raise Http404


@campaign_view(Role.PLAYER)
def princess_step(request: Request, ref: str, step: str) -> HttpResponse:
    if step not in STEPS:
        raise Http404
    if arrived := visible(request.viewer, Princess).filter(ref=ref).first():
        # The kingdom may have been founded while this step was open.
        if request.method == "POST" and step != "review":
            messages.info(request, f"{arrived.name} arrived before that was saved. Change it on her sheet.")
        return _go_to(request, arrived.get_absolute_url())
    draft = own_draft(request.viewer, ref)
    context = {"draft": draft, "outline": Outline(request.viewer, draft), **_place_of(step)}
    if step == "review":
        finish = forms.FinishForm(request, draft)
        template = "princesses/making/review.html"
        return submit(request, finish, moves.finish_princess, draft, template=template, **context)

    form = forms.STEP_FORMS[step](request, draft)
    response = submit(request, form, moves.shape_princess, draft, step, template=_STEP, **context)
    if response.status_code in (204, 302):
        # Not the move's to say, since a step that changes nothing leaves no entry.
        go = request.POST.get("go", "")
        return _go_to(request, path_to(draft, "princess_step", ref, step_after(step, go)))
    return response


def _go_to(request: Request, path: str) -> HttpResponse:
    if is_fragment(request) and request.method == "POST":
        return HttpResponse(status=204, headers={"HX-Redirect": path})
    return redirect(path)


@campaign_view(Role.PLAYER, WRITE)
def surprise_again(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.surprise_again, own_draft(request.viewer, ref))


@campaign_view(Role.PLAYER, WRITE)
def discard_draft(request: Request, ref: str) -> HttpResponse:
    return tap(request, moves.discard_draft, own_draft(request.viewer, ref))
