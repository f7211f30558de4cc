from django.http import Http404, HttpResponse

from campaigns.access import find, visible
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap_view
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from play.models import Affair, Prop
from play.prep import forms, queries
from play.prep import moves as preparing

reveal_affair = tap_view(Role.GM, Affair, preparing.reveal_affair)


discard_affair = tap_view(Role.GM, Affair, preparing.discard_affair)


reveal_prop = tap_view(Role.GM, Prop, preparing.reveal_prop)


remove_prop = tap_view(Role.GM, Prop, preparing.remove_prop)


@campaign_view(Role.WATCHER, READ)
def affairs(request: Request) -> HttpResponse:
    viewer = request.viewer
    props = list(visible(viewer, Prop).filter(affair__step="prepared"))
    ready = [
        (affair, [prop for prop in props if prop.affair_id == affair.pk])
        for affair in queries.prepared(viewer)
    ]
    return page(request, "play/prep/affairs.html", affairs=ready, kingdoms=kingdoms(viewer))


@campaign_view(Role.GM)
def prepare_affair(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request, forms.PrepareForm(request), preparing.prepare_affair, kingdom, title="Prepare an affair"
    )


@campaign_view(Role.GM)
def edit_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    return submit(
        request, forms.AffairForm(request, affair), preparing.edit_affair, affair, title=affair.name
    )


@campaign_view(Role.GM)
def add_prop(request: Request, ref: str, kind: str) -> HttpResponse:
    if kind not in Prop.Kind.values:
        raise Http404
    affair = find(request.viewer, Affair, ref)
    return submit(
        request,
        forms.PropForm(request, kind),
        preparing.add_prop,
        affair,
        kind,
        title=f"A hidden {kind}",
        button="Add",
    )
