from collections.abc import Callable

from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.forms.base import MoveForm
from campaigns.models import Role
from campaigns.web.guard import Request
from campaigns.web.pages import page
from campaigns.web.submit import submit
from side_games.guard import game_view
from side_games.tags.forms import spending as forms
from side_games.tags.forms.acting import ActForm, OverruleForm
from side_games.tags.models import Bearer, Deed
from side_games.tags.moves import consequences, deeds, spending
from side_games.tags.moves.checks import OWNERSHIP
from side_games.tags.queries.preview import preview
from side_games.tags.rules.effects import EFFECTS

# The form and the move for each thing that an Effect does.
_SPENDING: dict[str, tuple[Callable[..., MoveForm], AnyMove]] = {
    "give": (forms.GiveForm, spending.give),
    "take": (forms.TakeForm, spending.take),
    "lessen": (forms.TakeForm, spending.take),
    "tell": (forms.NarrateForm, spending.narrate),
}


@game_view("tags", Role.PLAYER)
def act(request: Request, ref: str) -> HttpResponse:
    hero = OWNERSHIP.find(request.viewer, Bearer, ref)
    is_preview = request.method != "POST" and "preview" in request.GET
    form = ActForm(request, is_preview)
    shown = preview(request.viewer, hero, form.chosen())
    if is_preview:
        return page(request, "side_games/tags/_preview.html", preview=shown)
    template = "side_games/tags/act.html"
    return submit(
        request, form, deeds.act, hero, template=template, title=f"{hero} acts", button="Go", preview=shown
    )


@game_view("tags", Role.PLAYER)
def spend(request: Request, ref: str, effect_slug: str) -> HttpResponse:
    deed = OWNERSHIP.find(request.viewer, Deed, ref)
    if effect_slug not in EFFECTS:
        raise Http404
    effect = EFFECTS[effect_slug]
    form, make = _SPENDING[effect.does]
    return submit(
        request,
        form(request, deed, effect),
        make,
        deed,
        effect,
        template="side_games/tags/spend.html",
        title=effect.name,
        intro=f"{effect.hint} {deed.left.total} Power is left.",
        button="Spend",
    )


@game_view("tags", Role.GM)
def overrule(request: Request, ref: str) -> HttpResponse:
    deed = find(request.viewer, Deed, ref)
    return submit(request, OverruleForm(request, deed), deeds.overrule, deed, title=f"{deed.bearer}: {deed}")


@game_view("tags", Role.GM)
def inflict(request: Request) -> HttpResponse:
    form = forms.ConsequenceForm(request)
    return submit(request, form, consequences.inflict, title="A consequence", button="Apply")
