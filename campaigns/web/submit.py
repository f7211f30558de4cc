"""From a form to a move, and from the move's fate to a response."""

import json
from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.engine.perform import Attempt, perform
from campaigns.engine.refusals import NeedsConfirmation, Refused, digest
from campaigns.forms.base import DeltaForm, MoveForm
from campaigns.live.hub import EVERYTHING
from campaigns.models import CampaignRow, Entry, Member, Role
from campaigns.web.guard import WRITE, Request, View, campaign_view
from campaigns.web.pages import page
from campaigns.web.rate_limit import TooFast, count_move
from campaigns.web.responses import is_fragment

CONFIRMED = "confirmed"
_NOT_INPUT = ("csrfmiddlewaretoken", CONFIRMED)


def submit(
    request: Request,
    form: MoveForm,
    make: AnyMove,
    *args: Any,
    template: str = "form.html",
    **context: Any,
) -> HttpResponse:
    """Show the form, or make the move with `args` and then the form's own arguments."""
    status = 422 if form.is_bound else 200
    if request.method == "POST" and form.is_valid():
        try:
            count_move(request.viewer)
            return _done(request, perform(_attempt(request), make, *args, **form.arguments()))
        except Refused as refusal:
            form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)
            status = 429 if isinstance(refusal, TooFast) else 422
        except NeedsConfirmation as question:
            return page(
                request, "confirm.html", 409, question=question, inputs=_hidden_inputs(request, question)
            )
    if request.method == "POST" and is_fragment(request):
        # The form stays in the page as it was typed; a script sets each message beside its field.
        return page(request, "_errors.html", status, form=form)
    return page(request, template, status, form=form, **context)


def tap(request: Request, make: AnyMove, *args: Any) -> HttpResponse:
    """A move that is only a button."""
    return submit(request, MoveForm(request), make, *args, title="That did not work", button="Try again")


def tap_view(role: Role, model: type[CampaignRow], make: AnyMove) -> View:
    """The view of a button that makes a move on the row that its URL names."""

    def view(request: Request, ref: str) -> HttpResponse:
        return tap(request, make, find(request.viewer, model, ref))

    return campaign_view(role, WRITE)(view)


def nudge_view(role: Role, model: type[CampaignRow], make: AnyMove) -> View:
    """The view of a minus and a plus button, whose move takes the row and a `delta`."""

    def view(request: Request, ref: str) -> HttpResponse:
        return submit(
            request, DeltaForm(request), make, find(request.viewer, model, ref), title="By how much?"
        )

    return campaign_view(role, WRITE)(view)


def _attempt(request: Request) -> Attempt:
    confirmed = request.POST.getlist(CONFIRMED)
    if not request.POST.get("key"):
        return Attempt(request.viewer, confirmed=confirmed)
    # If a reply is lost the form keeps its key, and a different tap on it must still count.
    sent = sorted(item for item in request.POST.lists() if item[0] not in _NOT_INPUT)
    return Attempt(request.viewer, digest(request.viewer.ref, request.path, sent), confirmed)


def _hidden_inputs(request: Request, question: NeedsConfirmation) -> list[tuple[str, str]]:
    """What the confirmation form sends again: all that was sent, and the answer to this question."""
    inputs = []
    for name, values in request.POST.lists():
        if name != "csrfmiddlewaretoken":
            inputs += [(name, value) for value in values]
    inputs.append((CONFIRMED, question.token))
    return inputs


def _done(request: Request, entry: Entry | None) -> HttpResponse:
    lands_on = entry.lands_on if entry else ""
    if not is_fragment(request):
        return HttpResponseRedirect(lands_on or _came_from(request))
    if lands_on:
        return HttpResponse(status=204, headers={"HX-Redirect": lands_on})
    return HttpResponse(status=204, headers={"PW-News": json.dumps(_news_for(request.viewer, entry))})


def _news_for(viewer: Member, entry: Entry | None) -> dict[str, Any]:
    """What the page that made the move should refresh, so that it need not wait for its stream."""
    if entry is None:
        # Nothing changed, so the page may have been out of date.
        return {"topics": [EVERYTHING], "entry": ""}
    topics = [topic for topic, seen_by in entry.news["topics"].items() if viewer.sees(seen_by)]
    return {"topics": topics or [EVERYTHING], "entry": entry.ref}


def _came_from(request: Request) -> str:
    referer = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(referer, {request.get_host()})
    if is_ours and not referer.partition("?")[0].endswith(request.path):
        return referer
    return request.viewer.campaign.get_absolute_url()
