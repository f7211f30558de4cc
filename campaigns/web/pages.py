from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaigns.web.responses import TOPICS_HEADER, is_fragment


def page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """A whole page or, when a script names the topics that changed, only the regions that show them."""
    viewer = getattr(request, "viewer", None)
    context |= {"viewer": viewer, "campaign": viewer and viewer.campaign}
    context["frame"] = "_dialog.html" if is_fragment(request) else "form_frame.html"
    if TOPICS_HEADER not in request.headers:
        return HttpResponse(render_to_string(template, context, request), status=status)
    regions: list[str] = []
    context |= {"stale_topics": set(request.headers[TOPICS_HEADER].split(",")), "stale_regions": regions}
    render_to_string(template, context, request)
    return HttpResponse("".join(regions))
