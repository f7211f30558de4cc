from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import limits
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from catalogue.page_objects import ReferencePage, RulePage
from catalogue.queries import book_in_play, site_book
from catalogue.rules.book import Book


def _reference(request: HttpRequest, book: Book) -> HttpResponse:
    query = request.GET.get("q", "").strip()[: limits.NAME]
    return page(request, "catalogue/reference.html", reference=ReferencePage(book, query))


def _entry(request: HttpRequest, book: Book, key: str) -> HttpResponse:
    if key not in book:
        raise Http404
    rule = book[key]
    return page(request, "catalogue/entry.html", entry=rule, title=rule.name, shown=RulePage(book, rule))


@login_not_required
@require_safe
def site_reference(request: HttpRequest) -> HttpResponse:
    return _reference(request, site_book())


@login_not_required
@require_safe
@never_cache
def site_entry(request: HttpRequest, kind: str, name: str) -> HttpResponse:
    return _entry(request, site_book(), f"{kind}/{name}")


@campaign_view(Role.WATCHER, READ)
def reference(request: Request) -> HttpResponse:
    return _reference(request, book_in_play(request.viewer.campaign))


@campaign_view(Role.WATCHER, READ)
def entry(request: Request, kind: str, name: str) -> HttpResponse:
    return _entry(request, book_in_play(request.viewer.campaign), f"{kind}/{name}")
