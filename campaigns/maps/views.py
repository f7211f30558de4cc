from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.maps import forms, moves
from campaigns.maps.queries import MapPage, MapsPage, find_pin
from campaigns.models import Map, Role
from campaigns.models.maps import SPAN
from campaigns.pictures import PAGE_SIDE
from campaigns.web.guard import READ, WRITE, Request, View, campaign_view
from campaigns.web.pages import page
from campaigns.web.pictures import picture_response
from campaigns.web.submit import submit, tap

_UPLOAD = "campaigns/maps/upload.html"


@campaign_view(Role.WATCHER, READ)
def maps(request: Request) -> HttpResponse:
    return page(
        request, "campaigns/maps/list.html", shown=MapsPage(request.viewer, request.GET.get("pin", ""))
    )


@campaign_view(Role.WATCHER, READ)
def one_map(request: Request, ref: str) -> HttpResponse:
    map = find(request.viewer, Map, ref)
    shown = MapPage(request.viewer, request.GET.get("pin", ""), map)
    return page(request, "campaigns/maps/map.html", map=map, shown=shown, page_side=PAGE_SIDE)


@campaign_view(Role.WATCHER, READ)
def picture(request: Request, ref: str) -> HttpResponse:
    return picture_response(request, find(request.viewer, Map, ref).picture)


@campaign_view(Role.PLAYER)
def new_map(request: Request) -> HttpResponse:
    return submit(request, forms.MapForm(request), moves.add_map, template=_UPLOAD, title="Add a map")


def _own_map(request: Request, ref: str) -> Map:
    map = find(request.viewer, Map, ref)
    if not map.may_be_changed_by(request.viewer):
        raise PermissionDenied(moves.NOT_HERS)
    return map


@campaign_view(Role.PLAYER)
def rename_map(request: Request, ref: str) -> HttpResponse:
    map = _own_map(request, ref)
    return submit(request, forms.RenameForm(request, map), moves.rename_map, map, title="Rename the map")


@campaign_view(Role.PLAYER)
def replace_picture(request: Request, ref: str) -> HttpResponse:
    map = _own_map(request, ref)
    return submit(
        request,
        forms.ReplacePictureForm(request),
        moves.replace_picture,
        map,
        template=_UPLOAD,
        title="Replace the picture",
        intro="Each pin stays as far across and as far down as it is now.",
    )


@campaign_view(Role.PLAYER)
def new_pin(request: Request, ref: str) -> HttpResponse:
    map = find(request.viewer, Map, ref)
    form = forms.PinForm(request, map)
    return submit(request, form, moves.add_pin, map, title=f"Add a pin to {map.name}", button="Pin it")


@campaign_view(Role.PLAYER)
def move_pin(request: Request, ref: str) -> HttpResponse:
    pin = find_pin(request.viewer, ref)
    form = forms.PlaceForm(request, initial={"x": 100 * pin.x / SPAN, "y": 100 * pin.y / SPAN})
    return submit(request, form, moves.move_pin, pin, title="Move the pin", button="Move it")


@campaign_view(Role.PLAYER)
def label_pin(request: Request, ref: str) -> HttpResponse:
    pin = find_pin(request.viewer, ref)
    return submit(request, forms.LabelForm(request, pin), moves.label_pin, pin, title="Label the pin")


def pin_button(role: Role, make: AnyMove) -> View:
    def view(request: Request, ref: str) -> HttpResponse:
        return tap(request, make, find_pin(request.viewer, ref))

    return campaign_view(role, WRITE)(view)
