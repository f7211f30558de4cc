"""The door to the API: tokens only, from any origin."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.csrf import csrf_exempt
from ninja.security import HttpBearer

from campaigns.access import onlooker
from campaigns.models import Member
from campaigns.queries import seats_of
from pw_site.api import tokens
from pw_site.api.errors import problem
from pw_site.api.models import Token

# Any origin is safe, since no cookie opens the API.
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "Idempotent-Replayed, Retry-After",
    "Cache-Control": "no-store",
}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key",
    "Access-Control-Max-Age": "7200",
}


class Call(HttpRequest):
    """A request to the API, once django-ninja has found its token."""

    auth: Token


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        return tokens.use(token.strip())


def open_to_any_origin(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @csrf_exempt
    @login_not_required
    def opened(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if request.method == "OPTIONS":
            response = HttpResponse(status=204, headers=_PREFLIGHT)
        else:
            response = view(request, **kwargs)
        if response.status_code == 405:
            # django-ninja answers this one in plain text.
            allowed = response["Allow"]
            response = problem(405, "wrong_method", f"This address takes {allowed}.")
            response["Allow"] = allowed
        for name, value in _HEADERS.items():
            response[name] = value
        return response

    return opened


def seats(call: Call) -> QuerySet[Member]:
    token = call.auth
    found = seats_of(token.user_id)
    if token.campaign_id:
        return found.filter(campaign=token.campaign_id)
    return found


def reader(call: Call, slug: str, public_only: bool = False) -> Member:
    """Whose view of the campaign the call gets. To anyone but a member it is a 404."""
    seat = get_object_or_404(seats(call), campaign__slug=slug)
    # Turns on `read_once` for this request, as a page's guard does.
    seat.campaign.reads = {}
    if public_only or call.auth.access == Token.Access.PUBLIC:
        return onlooker(seat.campaign)
    return seat


def actor(call: Call, slug: str) -> Member:
    seat = reader(call, slug)
    if call.auth.access != Token.Access.WRITE:
        raise PermissionDenied("This token only reads.")
    if not seat.plays:
        raise PermissionDenied("Watchers only watch.")
    return seat
