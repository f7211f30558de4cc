"""The door to every page of a campaign."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404

from campaigns.models import Member, Role
from campaigns.web.pages import page
from campaigns.web.responses import is_fragment, problem
from campaigns.web.retries import done, made_already
from campaigns.web.view_as import viewed_by

READ = ("GET", "HEAD")
WRITE = ("POST",)
FORM = READ + WRITE

View = Callable[..., HttpResponse]
Reply = TypeVar("Reply", bound=HttpResponseBase)


class Request(HttpRequest):
    viewer: Member
    """Whose view of the campaign this is."""
    seat: Member
    """Who is logged in. This is the viewer too, except for a GM who is viewing as a player."""


def campaign_view(
    role: Role, methods: tuple[str, ...] = FORM, *, ignore_view_as: bool = False
) -> Callable[[Callable[..., Reply]], Callable[..., Reply | HttpResponse]]:
    """Admit members of at least this role, as `request.viewer`. To anyone else the campaign is a 404.

    With `ignore_view_as`, a GM who is viewing as a player is still the GM here.
    """

    def decorate(view: Callable[..., Reply]) -> Callable[..., Reply | HttpResponse]:
        def admit(request: Request, **kwargs: Any) -> Reply | HttpResponse:
            if role == Role.GM and not request.viewer.is_gm:
                raise PermissionDenied("Only a GM can do that.")
            if role == Role.PLAYER and not request.viewer.plays:
                raise PermissionDenied("Watchers only watch.")
            if request.method not in methods:
                return HttpResponseNotAllowed(methods)
            try:
                return view(request, **kwargs)
            except Http404:
                # The first tap of two may have removed the row that the URL names.
                entry = made_already(request, request.viewer)
                if entry is None:
                    raise
                return done(request, request.viewer, entry)

        def admit_viewing_as(request: Request, **kwargs: Any) -> Reply | HttpResponse:
            if request.method not in READ:
                return _refuse_viewing_as(request, 403, "Nothing was changed", "make a move")
            try:
                return admit(request, **kwargs)
            except PermissionDenied:
                return _refuse_viewing_as(request, 403, "That is closed to them", "open it")
            except Http404:
                return _refuse_viewing_as(request, 404, "Nothing is here for them", "look for it")

        @wraps(view)
        def guarded(request: Request, slug: str, **kwargs: Any) -> Reply | HttpResponse:
            seats = Member.objects.select_related("campaign").filter(removed_at=None, user__isnull=False)
            request.seat = get_object_or_404(
                seats, campaign__slug=slug, campaign__deleted_at=None, user=request.user.pk
            )
            # From here until the reply, `read_once` remembers what it reads.
            request.seat.campaign.reads = {}
            viewed = None if ignore_view_as else viewed_by(request, request.seat)
            request.viewer = viewed or request.seat
            if viewed:
                response = admit_viewing_as(request, **kwargs)
            else:
                response = admit(request, **kwargs)
            # One URL serves a page and its fragments, and Back must never show a fragment.
            response.setdefault("Cache-Control", "no-store")
            return response

        return guarded

    return decorate


def _refuse_viewing_as(request: Request, status: int, title: str, aim: str) -> HttpResponse:
    """The usual error pages have no banner, and so no way back to being the GM."""
    advice = f"You are viewing as {request.viewer.name}. Choose “Back to GM” to {aim}."
    if is_fragment(request):
        return problem(request, status, title, advice)
    # A live page reloads itself when it is refused, so this one must not be live.
    return page(request, "problem.html", status, title=title, advice=advice, is_refusal=True)
