"""The door to every page of a campaign."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404

from campaigns.models import Member, Role

READ = ("GET", "HEAD")
WRITE = ("POST",)
FORM = READ + WRITE

View = Callable[..., HttpResponse]


class Request(HttpRequest):
    viewer: Member


def campaign_view(role: Role, methods: tuple[str, ...] = FORM) -> Callable[[View], View]:
    """Admit members of at least this role, as `request.viewer`. To anyone else the campaign is a 404."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: Request, slug: str, **kwargs: Any) -> HttpResponse:
            seats = Member.objects.select_related("campaign").filter(removed_at=None, user__isnull=False)
            request.viewer = viewer = get_object_or_404(seats, campaign__slug=slug, user=request.user.pk)
            if role == Role.GM and not viewer.is_gm:
                raise PermissionDenied("Only a GM can do that.")
            if role == Role.PLAYER and not viewer.plays:
                raise PermissionDenied("Watchers only watch.")
            if request.method not in methods:
                return HttpResponseNotAllowed(methods)
            response = view(request, **kwargs)
            # One URL serves a page and its fragments, and Back must never show a fragment.
            response["Cache-Control"] = "no-store"
            return response

        return guarded

    return decorate
