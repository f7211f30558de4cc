from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.web.folds import Unfolded
from campaigns.web.navigation import Navigation
from campaigns.web.regions import render_regions
from campaigns.web.responses import TOPICS_HEADER, is_fragment


def page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """A whole page or, when a script names the topics that changed, only the regions that show them."""
    viewer = getattr(request, "viewer", None)
    context["viewer"] = viewer
    context["campaign"] = None
    if viewer:
        context["campaign"] = viewer.campaign
        url_name = request.resolver_match.url_name if request.resolver_match else None
        context["navigation"] = Navigation(viewer, getattr(request, "seat", viewer), request.path, url_name)
    context["unfolded"] = Unfolded(request)
    context["frame"] = "_dialog.html" if is_fragment(request) else "form_frame.html"
    if TOPICS_HEADER in request.headers:
        topics = request.headers[TOPICS_HEADER].split(",")
        return HttpResponse(render_regions(request, template, context, topics))
    return render(request, template, context, status=status)
