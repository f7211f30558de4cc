from django.http import Http404, HttpResponse, HttpResponseRedirect

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.paths import path_of
from campaigns.web.submit import submit
from kingdoms.queries.kingdoms import choose_kingdom
from play.inspiration import forms, moves
from play.inspiration.kinds import KINDS, Kind, Use
from play.inspiration.queries import Drawer
from play.models import Affair

_MOVES: dict[Use, AnyMove] = {
    Use.JOURNAL: moves.keep_entry,
    Use.THREAT: moves.keep_threat,
    Use.REWARD: moves.keep_reward,
    Use.BOARD: moves.keep_neighbour,
    Use.AFFAIR: moves.keep_affair,
    Use.TELL: moves.tell_rumour,
}


def _kind(slug: str) -> Kind:
    if slug not in KINDS:
        raise Http404
    return KINDS[slug]


@campaign_view(Role.GM, READ)
def inspire(request: Request) -> HttpResponse:
    query = request.GET
    affair = None
    if query.get("affair"):
        affair = find(request.viewer, Affair, query["affair"].replace("\0", ""))
    kingdom_ref = query.get("kingdom") or (affair.kingdom.ref if affair else "")
    _, kingdom = choose_kingdom(request.viewer, kingdom_ref)
    kind = _kind(query["what"]) if query.get("what") else None
    drawer = Drawer(
        viewer=request.viewer,
        kingdom=kingdom,
        affair=affair,
        kind=kind,
        shown_before=forms.parts_in(query, kind) if kind else {},
        again=query.get("again", ""),
        seen_before=query.get("seen", ""),
    )
    return page(request, "play/inspiration/drawer.html", title="Inspire me", drawer=drawer)


@campaign_view(Role.GM, WRITE)
def keep(request: Request, what: str) -> HttpResponse:
    kind = _kind(what)
    if not kind.uses:
        raise Http404
    form = forms.KeepForm(request, kind)
    use = form.chosen_use
    make = moves.keep_party if (kind.slug, use) == ("party", Use.AFFAIR) else _MOVES[use]
    response = submit(
        request,
        form,
        make,
        template="play/inspiration/refused.html",
        title="It was not kept",
        back=_back(request, kind),
    )
    if use == Use.AFFAIR:
        return response
    # Either way the drawer shows the same draw again, with what has become of it.
    if isinstance(response, HttpResponseRedirect):
        return HttpResponseRedirect(_back(request, kind))
    if response.status_code == 204:
        response["HX-Trigger"] = "kept"
    return response


def _back(request: Request, kind: Kind) -> str:
    """The drawer, as it was when this form was posted."""
    query = request.POST.copy()
    for name in ("csrfmiddlewaretoken", "key", "use"):
        query.pop(name, None)
    query["what"] = kind.slug
    return f"{path_of('inspire', request.viewer.campaign.slug)}?{query.urlencode()}"
