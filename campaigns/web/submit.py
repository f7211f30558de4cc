"""From a form to a move, and from the move's fate to a response."""

from typing import Any

from django.http import HttpResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.engine.perform import Attempt, perform
from campaigns.engine.refusals import NeedsConfirmation, Refused
from campaigns.forms.base import DeltaForm, MoveForm
from campaigns.models import CampaignRow, Role
from campaigns.web.guard import WRITE, Request, View, campaign_view
from campaigns.web.pages import page
from campaigns.web.rate_limit import TooFast, count_move
from campaigns.web.responses import is_fragment
from campaigns.web.retries import CONFIRMED, done, key_of_tap, made_already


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
            entry = perform(_attempt(request), make, *args, **form.arguments())
            return done(request, request.viewer, entry)
        except Refused as refusal:
            form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)
            status = 429 if isinstance(refusal, TooFast) else 422
        except NeedsConfirmation as question:
            return page(
                request, "confirm.html", 409, question=question, inputs=_hidden_inputs(request, question)
            )
    if request.method == "POST" and (entry := made_already(request, request.viewer)):
        # The first tap may have taken away a choice that the second names.
        return done(request, request.viewer, entry)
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
    key = key_of_tap(request, request.viewer)
    if not key:
        return Attempt(request.viewer, confirmed=confirmed)
    return Attempt(request.viewer, key, confirmed)


def _hidden_inputs(request: Request, question: NeedsConfirmation) -> list[tuple[str, str]]:
    """What the confirmation form sends again: all that was sent, and the answer to this question."""
    inputs = []
    for name, values in request.POST.lists():
        if name != "csrfmiddlewaretoken":
            inputs += [(name, value) for value in values]
    inputs.append((CONFIRMED, question.token))
    return inputs
