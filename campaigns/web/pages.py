from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaigns.web.responses import TOPICS_HEADER, is_fragment


class Page(HttpResponse):
    regions = ""
    """Those that were drawn, on their own."""


def page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """A whole page or, when a script names the topics that changed, only the regions that show them."""
    viewer, topics = getattr(request, "viewer", None), request.headers.get(TOPICS_HEADER)
    regions: list[str] = []
    context |= {"viewer": viewer, "campaign": viewer and viewer.campaign, "drawn_regions": regions}
    context["frame"] = "_dialog.html" if is_fragment(request) else "form_frame.html"
    if topics is not None:
        context["stale_topics"] = set(topics.split(","))
    whole = render_to_string(template, context, request)
    response = Page(whole, status=status) if topics is None else Page("".join(regions))
    response.regions = "".join(regions)
    return response
