from django.http import HttpResponse

from campaigns import queries
from campaigns.access import find
from campaigns.engine import undo as undoing
from campaigns.live.streams import CAN_STREAM, MARKER
from campaigns.models import Entry, Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import tap

PAGE_SIZE = 40


@campaign_view(Role.WATCHER, READ)
def chronicle(request: Request, ref: str = "") -> HttpResponse:
    before = find(request.viewer, Entry, ref) if ref else None
    entries = queries.chronicle(request.viewer, PAGE_SIZE + 1, before)
    older = entries[PAGE_SIZE - 1].ref if len(entries) > PAGE_SIZE else ""
    return page(request, "campaigns/chronicle.html", entries=entries[:PAGE_SIZE], older=older, is_older=ref)


@campaign_view(Role.PLAYER, WRITE)
def undo(request: Request, ref: str) -> HttpResponse:
    return tap(request, undoing.undo, find(request.viewer, Entry, ref))


@campaign_view(Role.WATCHER, READ)
def stream(request: Request) -> HttpResponse:
    """Lets `LiveStreams` take over. Without it the 204 tells the page to poll."""
    response, viewer = HttpResponse(status=204), request.viewer
    if request.method == "GET" and getattr(request, "scope", {}).get(CAN_STREAM):
        response[MARKER] = f"{viewer.campaign_id} {viewer.ref} {viewer.role}"
    return response
