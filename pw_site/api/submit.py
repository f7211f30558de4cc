"""From JSON to the same form and the same move that a page uses."""

from typing import Any, cast

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from campaigns.engine.kinds import AnyMove
from campaigns.engine.perform import Attempt, lock, perform
from campaigns.engine.refusals import digest
from campaigns.forms.base import MoveForm
from campaigns.models import Entry, Member
from campaigns.web.guard import Request
from campaigns.web.rate_limit import count_move
from play.rolls.forms.base import RollForm
from play.rolls.registry import RollKind
from princesses.models import Princess
from pw_site.api.errors import Invalid
from pw_site.api.inputs import Input


def request_of(viewer: Member) -> Request:
    """What a form needs of a request, with no posted data of its own."""
    request = cast(Request, HttpRequest())
    request.viewer = viewer
    return request


def roll_form(viewer: Member, kind: RollKind, princess: Princess | None, data: dict[str, Any]) -> RollForm:
    """As it would be sent by someone who changed only these fields."""
    initial = {"action": data["action"]} if "action" in data else {}
    untouched = kind.form(request_of(viewer), kind, princess, initial=initial).starting_data()
    return kind.form(request_of(viewer), kind, princess, data=untouched | data)


def check(form: MoveForm) -> None:
    faults = {name: [str(error) for error in errors] for name, errors in form.errors.items()}
    # A form leaves out what does not apply. To drop `secret` unsaid would make the roll public.
    for name, value in form.data.items():
        if value and name not in form.fields:
            faults[name] = ["That is not open to you for this move."]
    if faults:
        raise Invalid(faults)


class Submission:
    """One call that makes a move. With a key, a repeat of it gets the first one's entry."""

    def __init__(self, actor: Member, path: str, sent: Input, key: str, response: HttpResponse) -> None:
        self.actor = actor
        self.sent = sent
        self.response = response
        # Two halves, so that the same key on another request can be told from a repeat.
        self.stem = digest("api", actor.ref, key) if key else ""
        self.key = self.stem + digest(path, sent.as_form_data())

    def make(self, form: MoveForm, make: AnyMove, *args: Any) -> Entry | None:
        count_move(self.actor)
        if not self.stem:
            check(form)
            attempt = Attempt(self.actor, confirmed=self.sent.confirmed)
            return perform(attempt, make, *args, **form.arguments())
        with transaction.atomic():
            # Before the form is judged: the first call may have used up what it names.
            campaign = lock(self.actor.campaign_id)
            first = campaign.entry_set.filter(key__startswith=self.stem).first()
            if first:
                if first.key != self.key:
                    raise Invalid({"Idempotency-Key": ["It was used for a different request."]})
                self.response["Idempotent-Replayed"] = "true"
                return first
            check(form)
            attempt = Attempt(self.actor, self.key, self.sent.confirmed)
            return perform(attempt, make, *args, **form.arguments())
