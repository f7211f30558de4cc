from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap_view
from kingdoms.models import Kingdom
from play.models import Affair, Prop
from play.prep import forms, moves
from play.prep.queries import Prep

reveal_affair = tap_view(Role.GM, Affair, moves.reveal_affair)
discard_affair = tap_view(Role.GM, Affair, moves.discard_affair)
reveal_prop = tap_view(Role.GM, Prop, moves.reveal_prop)
remove_prop = tap_view(Role.GM, Prop, moves.remove_prop)


@campaign_view(Role.WATCHER, READ)
def affairs(request: Request) -> HttpResponse:
    return page(request, "play/prep/affairs.html", prep=Prep(request.viewer))


@campaign_view(Role.GM)
def prepare_affair(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request, forms.PrepareForm(request), moves.prepare_affair, kingdom, title="Prepare an affair"
    )


@campaign_view(Role.GM)
def edit_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(request, forms.AffairForm(request, affair), moves.edit_affair, affair, title=affair.name)


@campaign_view(Role.GM)
def add_prop(request: Request, ref: str, kind: str) -> HttpResponse:
    if kind not in Prop.Kind.values:
        raise Http404
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.PropForm(request, kind),
        moves.add_prop,
        affair,
        kind,
        title=f"A hidden {kind}",
        button="Add",
    )
