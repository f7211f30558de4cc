from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

TOPICS_HEADER = "PW-Topics"


def is_fragment(request: HttpRequest) -> bool:
    """Whether a script asked, for part of a page."""
    return "HX-Request" in request.headers or TOPICS_HEADER in request.headers


def problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    # Rendered without the request: the session or the database may be what failed.
    template = "_problem.html" if is_fragment(request) else "problem.html"
    context = {"title": title, "advice": advice, "status": status}
    return HttpResponse(render_to_string(template, context), status=status)
