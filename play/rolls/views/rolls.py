from typing import Any

from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Entry, Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from play.affairs import forms as affairs
from play.free_time.forms import rolls as free_time
from play.models import Roll
from play.rolls.forms import actions, others
from play.rolls.forms.base import RollForm
from play.rolls.forms.others import ApplyRollForm
from play.rolls.moves import rolls as moves
from play.rolls.moves.negotiation import propose
from princesses.models import Princess
from princesses.queries import own_princess

FORMS: dict[str, type[RollForm]] = {
    form.kind: form
    for module in (actions, others, affairs, free_time)
    for form in vars(module).values()
    if isinstance(form, type) and issubclass(form, RollForm) and hasattr(form, "kind")
}
_LINKED = (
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


def _roll_page(
    request: Request,
    form_class: type[RollForm],
    princess: Princess | None,
    initial: dict[str, Any],
    *move: Any,
    **context: Any,
) -> HttpResponse:
    """The form with its odds; only the odds, as choices change; or, when it is posted, the roll."""
    if request.method == "GET" and "preview" in request.GET:
        return page(
            request,
            "play/rolls/_preview.html",
            preview=form_class(request, princess, data=request.GET).preview(),
        )
    form = form_class(request, princess, initial=initial)

    def preview() -> object:
        return (form if form.is_bound else form_class(request, princess, data=form.starting_data())).preview()

    context = {
        "title": f"{princess.name}: {form.title}" if princess else form.title,
        "button": form.button,
        **context,
    }
    return submit(request, form, *move, template="play/rolls/roll.html", preview=preview, **context)


def _form_class(kind: str, has_princess: bool) -> type[RollForm]:
    if kind not in FORMS or FORMS[kind].has_princess != has_princess:
        raise Http404
    return FORMS[kind]


def _linked(request: Request) -> dict[str, str]:
    return {name: request.GET[name].replace("\0", "") for name in _LINKED if name in request.GET}


@campaign_view(Role.PLAYER)
def roll(request: Request, ref: str, kind: str) -> HttpResponse:
    form_class, princess = _form_class(kind, True), own_princess(request.viewer, ref)
    can_propose = kind == "action" and "answers" not in request.GET
    make = propose if can_propose and "propose" in request.POST else form_class.make
    return _roll_page(
        request, form_class, princess, _linked(request), make, princess, can_propose=can_propose
    )


@campaign_view(Role.PLAYER)
def table_roll(request: Request, kind: str = "fortune") -> HttpResponse:
    form_class = _form_class(kind, False)
    return _roll_page(request, form_class, None, _linked(request), form_class.make)


@campaign_view(Role.GM)
def amend(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, Entry, ref)
    made = (line["about"][1] for line in entry.lines if line.get("about", [""])[0] == "roll")
    old = find(request.viewer, Roll, next(made, ""))
    form_class = FORMS[old.kind]
    return _roll_page(
        request,
        form_class,
        old.princess,
        {**old.choices, "faces": " ".join(map(str, old.faces))},
        moves.amend,
        entry,
        old,
        form_class.make,
        title="Amend the roll",
        intro="The dice keep their faces. Everything that followed from them is worked out again.",
        button="Amend",
    )


@campaign_view(Role.PLAYER)
def apply_roll(request: Request, ref: str) -> HttpResponse:
    roll = find(request.viewer, Roll, ref)
    return submit(
        request, ApplyRollForm(request), moves.apply_roll, roll, title="Tick a clock", button="Tick"
    )
