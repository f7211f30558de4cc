from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from kingdoms import queries
from kingdoms.forms.sheet import AssetForm, ChangeStatForm, KingdomForm
from kingdoms.models import Asset, Kingdom
from kingdoms.moves import assets, stats
from kingdoms.rules.stats import STATS, Stat


@campaign_view(Role.WATCHER, READ)
def kingdom(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, shown = queries.choose_kingdom(request.viewer, ref)
    return page(request, "kingdoms/sheet.html", kingdoms=kingdoms, kingdom=shown)


@campaign_view(Role.GM)
def edit_kingdom(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    intro = "Values are saved as they are, with no costs or cascades."
    form = KingdomForm(request, kingdom)
    return submit(request, form, stats.edit_kingdom, kingdom, title=f"Edit {kingdom.name}", intro=intro)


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
        ChangeStatForm(request),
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
    return submit(
        request, AssetForm(request, kind), assets.add_asset, kingdom, title=f"New {kind}", button="Add"
    )


@campaign_view(Role.GM, WRITE)
def remove_asset(request: Request, ref: str) -> HttpResponse:
    return tap(request, assets.remove_asset, find(request.viewer, Asset, ref))
