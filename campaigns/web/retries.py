"""A form's one-time key, and the reply to a move that has been made."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaigns.engine.refusals import digest
from campaigns.live.hub import EVERYTHING
from campaigns.models import Entry, Member
from campaigns.web.responses import is_fragment

CONFIRMED = "confirmed"
_NOT_INPUT = ("csrfmiddlewaretoken", CONFIRMED)


def key_of_tap(request: HttpRequest, viewer: Member) -> str:
    """It is empty if the form sent none."""
    if not request.POST.get("key"):
        return ""
    # If a reply is lost the form keeps its key, and a different tap on it must still count.
    sent = sorted(item for item in request.POST.lists() if item[0] not in _NOT_INPUT)
    return digest(viewer.ref, request.path, sent)


def made_already(request: HttpRequest, viewer: Member) -> Entry | None:
    """The entry of this very tap, if it has been sent before."""
    key = key_of_tap(request, viewer)
    return viewer.campaign.entry_set.filter(key=key).first() if key else None


def done(request: HttpRequest, viewer: Member, entry: Entry | None) -> HttpResponse:
    lands_on = entry.lands_on if entry else ""
    if not is_fragment(request):
        return HttpResponseRedirect(lands_on or _came_from(request, viewer))
    if lands_on:
        return HttpResponse(status=204, headers={"HX-Redirect": lands_on})
    return HttpResponse(status=204, headers={"PW-News": json.dumps(_news_for(viewer, entry))})


def _news_for(viewer: Member, entry: Entry | None) -> dict[str, Any]:
    """What the page that made the move should refresh, so that it need not wait for its stream."""
    if entry is None:
        # Nothing changed, so the page may have been out of date.
        return {"topics": [EVERYTHING], "entry": ""}
    topics = [topic for topic, seen_by in entry.news["topics"].items() if viewer.sees(seen_by)]
    return {"topics": topics or [EVERYTHING], "entry": entry.ref}


def _came_from(request: HttpRequest, viewer: Member) -> str:
    referer = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(referer, {request.get_host()})
    if is_ours and not referer.partition("?")[0].endswith(request.path):
        return referer
    return viewer.campaign.get_absolute_url()
