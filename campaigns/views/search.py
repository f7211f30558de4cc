from django.http import HttpResponse

from campaigns import limits
from campaigns import search as searching
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page


def _page_number(typed: str) -> int:
    """Anything but a number of up to five digits means the first page."""
    if typed.isdecimal() and len(typed) <= 5:
        return max(1, int(typed))
    return 1


@campaign_view(Role.WATCHER, READ)
def search(request: Request) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    only = request.GET.get("in", "").strip()
    number = _page_number(request.GET.get("page", "").strip())
    if len(query) > limits.NAME:
        error = f"A search holds at most {limits.NAME} characters."
        groups = []
    else:
        error = ""
        groups = searching.search(request.viewer, query, only, number)
    return page(
        request, "campaigns/search.html", query=query, only=only, number=number, groups=groups, error=error
    )
