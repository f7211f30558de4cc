from django.http import HttpResponse

from campaigns import limits
from campaigns import search as searching
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page


@campaign_view(Role.WATCHER, READ)
def search(request: Request) -> HttpResponse:
    query, only, asked = (request.GET.get(name, "").strip() for name in ("q", "in", "page"))
    number = max(1, int(asked)) if asked.isdecimal() and len(asked) < 6 else 1
    error = f"A search holds at most {limits.NAME} characters." if len(query) > limits.NAME else ""
    groups = [] if error else searching.search(request.viewer, query, only, number)
    return page(
        request, "campaigns/search.html", query=query, only=only, number=number, groups=groups, error=error
    )
