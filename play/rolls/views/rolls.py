"""The page of every kind of roll, and what the GM can do with a roll once it is made."""

from functools import partial
from typing import Any

from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.models import Entry, Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from play.models import Roll
from play.rolls.forms.base import RollForm
from play.rolls.forms.others import ApplyRollForm
from play.rolls.moves import amending, revealing
from play.rolls.moves import rolls as moves
from play.rolls.moves.negotiation import propose
from play.rolls.queries.preview import Preview
from play.rolls.queries.replay import Replay, replaying
from play.rolls.registry import KINDS, RollKind
from princesses.models import Princess
from princesses.queries import own_princess

_FIELDS_THAT_A_LINK_FILLS = (
    "affair",
    "action",
    "attribute",
    "roll",
    "answers",
    "bargain",
    "school",
    "subject",
    "by",
    "target",
    "clock",
)


def _kind_or_404(slug: str, has_princess: bool) -> RollKind:
    kind = KINDS.get(slug)
    if kind is None or kind.has_princess != has_princess:
        raise Http404
    return kind


def _from_the_link(request: Request) -> dict[str, str]:
    # Postgres refuses to compare text that holds a NUL.
    return {
        name: request.GET[name].replace("\0", "") for name in _FIELDS_THAT_A_LINK_FILLS if name in request.GET
    }


def _first_preview(request: Request, form: RollForm, princess: Princess | None) -> Preview | None:
    """Of what was posted, or else of what the form would send untouched."""
    if form.is_bound:
        return form.preview()
    return form.kind.form(request, form.kind, princess, data=form.starting_data()).preview()


def _roll_page(
    request: Request,
    kind: RollKind,
    princess: Princess | None,
    initial: dict[str, Any],
    make: AnyMove,
    *arguments: Any,
    **context: Any,
) -> HttpResponse:
    """The form with its odds; only the odds, as choices change; or, when it is posted, the roll."""
    if request.method == "GET" and "preview" in request.GET:
        form = kind.form(request, kind, princess, data=request.GET)
        return page(request, "play/rolls/_preview_reply.html", preview=form.preview(), form=form)

    form = kind.form(request, kind, princess, initial=initial)
    context.setdefault("title", f"{princess.name}: {kind.label}" if princess else kind.label)
    context.setdefault("button", kind.button)
    # The template calls it, so that a roll which goes through works out no preview.
    context["preview"] = partial(_first_preview, request, form, princess)
    return submit(request, form, make, *arguments, template="play/rolls/roll.html", **context)


@campaign_view(Role.PLAYER)
def roll(request: Request, ref: str, kind: str) -> HttpResponse:
    roll_kind = _kind_or_404(kind, has_princess=True)
    princess = own_princess(request.viewer, ref)
    can_propose = roll_kind.can_be_proposed and "answers" not in request.GET
    make: AnyMove = roll_kind.move
    if can_propose and "propose" in request.POST:
        make = propose
    initial = _from_the_link(request)
    return _roll_page(request, roll_kind, princess, initial, make, princess, can_propose=can_propose)


@campaign_view(Role.PLAYER)
def table_roll(request: Request, kind: str = "fortune") -> HttpResponse:
    roll_kind = _kind_or_404(kind, has_princess=False)
    return _roll_page(request, roll_kind, None, _from_the_link(request), roll_kind.move)


def _roll_ref(entry: Entry) -> str:
    """Of the first roll that the entry tells of, if any."""
    for line in entry.lines:
        model_name, ref = line.get("about", ("", ""))
        if model_name == "roll":
            return str(ref)
    return ""


@campaign_view(Role.GM)
def amend(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, Entry, ref)
    old = find(request.viewer, Roll, _roll_ref(entry))
    kind = _kind_or_404(old.kind, has_princess=old.princess_id is not None)
    initial = {**old.choices, "faces": " ".join(map(str, old.faces))}
    with replaying(Replay(entry, old)):
        return _roll_page(
            request,
            kind,
            old.princess,
            initial,
            amending.amend,
            entry,
            old,
            kind.move,
            title="Amend the roll",
            intro="The dice keep their faces, and a larger pool rolls only the extra ones.",
            button="Amend",
        )


@campaign_view(Role.GM, WRITE)
def reveal_roll(request: Request, ref: str) -> HttpResponse:
    return tap(request, revealing.reveal_roll, find(request.viewer, Entry, ref))


@campaign_view(Role.PLAYER)
def apply_roll(request: Request, ref: str) -> HttpResponse:
    roll = find(request.viewer, Roll, ref)
    form = ApplyRollForm(request, roll)
    return submit(request, form, moves.apply_roll, roll, title="Tick a clock", button="Tick")
