from django.http import HttpResponse, HttpResponseBase, JsonResponse

from campaigns.access import find, onlooker
from campaigns.chronicle_csv import chronicle_csv
from campaigns.engine import undo as undoing
from campaigns.forms.chronicle import ChronicleFilterForm, StarForm
from campaigns.live.polls import poll
from campaigns.live.streams import MARKER, can_stream
from campaigns.models import Entry, Role
from campaigns.moves import stars
from campaigns.page_objects import ChroniclePage
from campaigns.web.downloads import download
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap


@campaign_view(Role.WATCHER, READ)
def chronicle(request: Request, ref: str = "") -> HttpResponse:
    before = find(request.viewer, Entry, ref) if ref else None
    form = ChronicleFilterForm(request.viewer, request.GET)
    if not form.is_valid():
        return _bad_filters(request, form)
    shown = ChroniclePage(request.viewer, before, form.chosen_filter())
    return page(request, "campaigns/chronicle.html", form=form, query=form.query(), chronicle=shown)


@campaign_view(Role.WATCHER, READ)
def download_csv(request: Request) -> HttpResponseBase:
    form = ChronicleFilterForm(request.viewer, request.GET)
    if not form.is_valid():
        return _bad_filters(request, form)
    name = f"{request.viewer.campaign.slug}-chronicle.csv"
    return download(name, "text/csv; charset=utf-8", chronicle_csv(request.viewer, form.chosen_filter()))


def _bad_filters(request: Request, form: ChronicleFilterForm) -> HttpResponse:
    return page(request, "campaigns/chronicle.html", 422, form=form, query=form.query())


@campaign_view(Role.PLAYER, WRITE)
def undo(request: Request, ref: str) -> HttpResponse:
    return tap(request, undoing.undo, find(request.viewer, Entry, ref))


@campaign_view(Role.WATCHER, WRITE)
def star(request: Request, ref: str) -> HttpResponse:
    return submit(request, StarForm(request), stars.star, find(request.viewer, Entry, ref), title="Star")


@campaign_view(Role.WATCHER, READ)
def stream(request: Request) -> HttpResponse:
    """Lets `LiveStreams` take over. Without it the 204 tells the page to poll, with `?after=`."""
    viewer = request.viewer
    if "public" in request.GET:
        viewer = onlooker(viewer.campaign)
    if "after" in request.GET:
        return JsonResponse(poll(viewer, request.seat, request.GET["after"]))
    response = HttpResponse(status=204)
    if request.method == "GET" and can_stream(request):
        response[MARKER] = f"{viewer.campaign_id} {viewer.ref} {viewer.role} {request.seat.ref}"
    return response
