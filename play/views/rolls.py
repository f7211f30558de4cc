from typing import Any

from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Entry, Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from play.forms import free_time
from play.forms.affairs import ApplyRollForm
from play.forms.rolls import ActionForm, FortuneForm, ResistForm, RollForm
from play.models import Roll
from play.moves import rolls as moves
from play.queries.rolls import Preview
from princesses.models import Princess
from princesses.queries import own_princess

FORMS: dict[str, type[RollForm]] = {
    form.kind: form
    for form in (
        ActionForm,
        ResistForm,
        FortuneForm,
        free_time.IndulgeForm,
        free_time.CalmForm,
        free_time.ProjectForm,
        free_time.ReachOutForm,
    )
}
_LINKED_CHOICES = ("action", "attribute", "roll")


def _preview(form: RollForm) -> Preview | None:
    form.is_valid()
    if form.errors.keys() - {"faces", "clock"}:
        return None
    return Preview(form.plan(form.chosen()), form.sheet if form.princess else None)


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
            request, "play/_preview.html", preview=_preview(form_class(request, princess, data=request.GET))
        )
    form = form_class(request, princess, initial=initial)
    shown = form if form.is_bound else form_class(request, princess, data=form.starting_data())
    title = f"{princess.name}: {form.title}" if princess else form.title
    context = {"title": title, "button": "Roll", **context}
    return submit(request, form, *move, template="play/roll.html", preview=lambda: _preview(shown), **context)


@campaign_view(Role.PLAYER)
def roll(request: Request, ref: str, kind: str) -> HttpResponse:
    form_class = FORMS.get(kind)
    if form_class is None or form_class is FortuneForm:
        raise Http404
    princess = own_princess(request.viewer, ref)
    initial = {name: request.GET[name] for name in _LINKED_CHOICES if name in request.GET}
    return _roll_page(request, form_class, princess, initial, form_class.make, princess)


@campaign_view(Role.PLAYER)
def fortune(request: Request) -> HttpResponse:
    return _roll_page(request, FortuneForm, None, {}, FortuneForm.make)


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


@campaign_view(Role.GM)
def apply_roll(request: Request, ref: str) -> HttpResponse:
    roll = find(request.viewer, Roll, ref)
    return submit(
        request, ApplyRollForm(request), moves.apply_roll, roll, title="Tick a clock", button="Tick"
    )
