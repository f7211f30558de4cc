from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

TOPICS_HEADER = "PW-Topics"


def is_fragment(request: HttpRequest) -> bool:
    """Whether a script asked, for part of a page."""
    return "HX-Request" in request.headers or TOPICS_HEADER in request.headers


def problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    template = "_problem.html" if is_fragment(request) else "problem.html"
    return HttpResponse(_drawn(template, status, title, advice), status=status)


# An overloaded site says the same thing thousands of times, and has no time to draw it for each.
@lru_cache(maxsize=32)
def _drawn(template: str, status: int, title: str, advice: str) -> str:
    # Rendered without the request: the session or the database may be what failed.
    return render_to_string(template, {"title": title, "advice": advice, "status": status})
