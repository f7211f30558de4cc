from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from kingdoms.forms import sheet as forms
from kingdoms.models import Asset, Kingdom
from kingdoms.moves import assets, stats
from kingdoms.queries.kingdoms import choose_kingdom
from kingdoms.queries.sheet import KingdomSheet
from kingdoms.rules.stats import STATS, Stat
from kingdoms.scenery.views import replay_asked_for


@campaign_view(Role.WATCHER, READ)
def kingdom(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, kingdom = choose_kingdom(request.viewer, ref)
    sheet = KingdomSheet(request.viewer, kingdom) if kingdom else None
    replay = replay_asked_for(request, request.viewer, kingdom) if kingdom else None
    return page(
        request, "kingdoms/sheet.html", kingdoms=kingdoms, kingdom=kingdom, sheet=sheet, replay=replay
    )


@campaign_view(Role.GM)
def edit_kingdom(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.KingdomForm(request, kingdom)
    return submit(request, form, stats.edit_kingdom, kingdom, title=f"Edit {kingdom.name}")


def _stat(name: str) -> Stat:
    if name not in STATS:
        raise Http404
    return STATS[name]


@campaign_view(Role.GM, WRITE)
def nudge_stat(request: Request, ref: str, stat: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(request, DeltaForm(request), stats.nudge_stat, kingdom, stat, title=_stat(stat).label)


@campaign_view(Role.GM)
def change_stat(request: Request, ref: str, stat: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        forms.ChangeStatForm(request),
        stats.change_stat,
        kingdom,
        stat,
        title=f"{_stat(stat).label} of {kingdom.name}",
        intro="Boons, caps and whatever follows all apply.",
        button="Apply",
    )


@campaign_view(Role.GM)
def add_asset(request: Request, ref: str, kind: str) -> HttpResponse:
    if kind not in ("improvement", "boon"):
        raise Http404
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.AssetForm(request, kingdom, kind)
    form.offer_people(request)
    return submit(request, form, assets.add_asset, kingdom, title=f"New {kind}", button="Add")


@campaign_view(Role.GM)
def describe_asset(request: Request, ref: str) -> HttpResponse:
    asset = find(request.viewer, Asset, ref)
    form = forms.AssetNoteForm(request, asset)
    return submit(request, form, assets.describe_asset, asset, template="kingdoms/asset.html", title="Edit")


@campaign_view(Role.GM, WRITE)
def remove_asset(request: Request, ref: str) -> HttpResponse:
    return tap(request, assets.remove_asset, find(request.viewer, Asset, ref))
