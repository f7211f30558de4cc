import re

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.access import visible
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pictures import picture_response
from campaigns.web.submit import submit, tap
from princesses import faces
from princesses.forms.looks import LooksForm
from princesses.forms.portraits import PortraitForm
from princesses.models import Portrait
from princesses.moves import portraits
from princesses.moves.sheet import set_portrait, show_her_portrait
from princesses.queries import own_princess
from princesses.rules import looks


@campaign_view(Role.WATCHER, READ)
def portrait(request: Request, ref: str) -> HttpResponse:
    row = get_object_or_404(visible(request.viewer, Portrait).select_related("princess"), princess__ref=ref)
    return picture_response(request, row.picture, row.princess.portrait_stamp)


@campaign_view(Role.PLAYER)
def upload_portrait(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(
        request,
        PortraitForm(request),
        portraits.upload_portrait,
        princess,
        template="princesses/portrait.html",
        title=f"{princess.name}'s portrait",
        princess=princess,
    )


@campaign_view(Role.PLAYER, WRITE)
def remove_portrait(request: Request, ref: str) -> HttpResponse:
    return tap(request, set_portrait, own_princess(request.viewer, ref), "")


@campaign_view(Role.GM, WRITE)
def show_portrait(request: Request, ref: str) -> HttpResponse:
    return tap(request, show_her_portrait, own_princess(request.viewer, ref))


@campaign_view(Role.WATCHER, READ)
def drawn_face(request: Request, dress: str, code: str) -> HttpResponse:
    if dress not in looks.COURT_COLOURS or not re.fullmatch(looks.CODE, code):
        raise Http404
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(faces.draw(dress, code), content_type="image/svg+xml", headers=headers)


@campaign_view(Role.PLAYER)
def change_looks(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    return submit(
        request,
        LooksForm(request, princess),
        portraits.change_looks,
        princess,
        template="princesses/looks.html",
        title=f"{princess.name}'s looks",
        princess=princess,
    )
