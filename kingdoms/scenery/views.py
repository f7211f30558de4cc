from dataclasses import replace

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns.access import find, onlooker
from campaigns.models import Member, Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from kingdoms.models import Asset, Kingdom
from kingdoms.scenery import forms, moves
from kingdoms.scenery.files import as_svg
from kingdoms.scenery.paints import Light, night_stylesheet
from kingdoms.scenery.queries import Replay, present_picture


def replay_asked_for(request: Request, viewer: Member, kingdom: Kingdom) -> Replay:
    """At the game session in `?session=`, or else now."""
    try:
        return Replay(viewer, kingdom, int(request.GET.get("session", "")))
    except ValueError:
        return Replay(viewer, kingdom)


def _public_replay(request: Request, ref: str) -> Replay:
    """A file or a print gets passed around, so it shows only what everyone may see."""
    kingdom = find(request.viewer, Kingdom, ref)
    return replay_asked_for(request, onlooker(kingdom.campaign), kingdom)


@campaign_view(Role.WATCHER, READ)
def download_picture(request: Request, ref: str) -> HttpResponse:
    light = Light.NIGHT if "night" in request.GET else Light.DAY
    picture = replace(_public_replay(request, ref).picture, light=light)
    name = slugify(picture.title, allow_unicode=True) or "kingdom"
    return HttpResponse(
        as_svg(picture),
        content_type="image/svg+xml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.svg")},
    )


@campaign_view(Role.WATCHER, READ)
def print_picture(request: Request, ref: str) -> HttpResponse:
    picture = replace(_public_replay(request, ref).picture, light=Light.DAY)
    return page(request, "kingdoms/scenery/print.html", picture=picture)


@campaign_view(Role.WATCHER, READ)
def night_colours(request: Request) -> HttpResponse:
    headers = {"Cache-Control": "private, max-age=3600"}
    return HttpResponse(night_stylesheet(), content_type="text/css", headers=headers)


@campaign_view(Role.PLAYER)
def choose_terrain(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        forms.TerrainForm(request, kingdom),
        moves.choose_terrain,
        kingdom,
        template="kingdoms/scenery/choose.html",
        title=f"Where does {kingdom.name} lie?",
    )


@campaign_view(Role.PLAYER)
def choose_crest(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        forms.CrestForm(request, kingdom),
        moves.choose_crest,
        kingdom,
        template="kingdoms/scenery/choose.html",
        title=f"The crest of {kingdom.name}",
    )


@campaign_view(Role.PLAYER)
def arrange_building(request: Request, ref: str) -> HttpResponse:
    asset = find(request.viewer, Asset, ref)
    if not asset.is_building:
        raise Http404
    kingdom = find(request.viewer, Kingdom, asset.kingdom.ref)
    return submit(
        request,
        forms.BuildingForm(request, asset),
        moves.arrange_building,
        asset,
        template="kingdoms/scenery/building.html",
        title=f"A building in {kingdom.name}",
        picture=present_picture(request.viewer, kingdom),
    )
