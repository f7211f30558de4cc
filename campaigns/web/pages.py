from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.web.regions import render_regions
from campaigns.web.responses import TOPICS_HEADER, is_fragment


def page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """A whole page or, when a script names the topics that changed, only the regions that show them."""
    viewer = getattr(request, "viewer", None)
    context["viewer"] = viewer
    context["campaign"] = viewer.campaign if viewer else None
    context["frame"] = "_dialog.html" if is_fragment(request) else "form_frame.html"
    if TOPICS_HEADER in request.headers:
        topics = request.headers[TOPICS_HEADER].split(",")
        return HttpResponse(render_regions(request, template, context, topics))
    return render(request, template, context, status=status)
