"""How often anyone may guess, or ask for something that costs. django-axes counts the logins."""

import ipaddress
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.engine.refusals import digest
from campaigns.web.responses import problem
from pw_site.accounts.models import Strike

View = Callable[..., HttpResponse]


def address_of(request: HttpRequest) -> str:
    """The server has already put a trusted proxy's X-Forwarded-For here, and believes nobody else's."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, ipaddress.IPv6Address):
        if address.ipv4_mapped:
            return str(address.ipv4_mapped)
        # One household has a whole /64 to choose from.
        return str(ipaddress.IPv6Network((int(address), 64), strict=False).network_address)
    return str(address)


def _wait(request: HttpRequest, title: str, period: timedelta, more: str = "") -> HttpResponse:
    seconds = int(period.total_seconds())
    response = problem(request, 429, title, f"Wait {seconds // 60} minutes, then try again. {more}".strip())
    response["Retry-After"] = seconds
    return response


def locked_out(request: HttpRequest, response: Any = None, credentials: Any = None) -> HttpResponse:
    more = "Or ask the site's admin for a link that resets your password."
    return _wait(request, "Too many wrong passwords", settings.AXES_COOLOFF_TIME, more)


@dataclass(frozen=True)
class Throttle:
    title: str
    most: int
    period: timedelta

    def _strikes(self, who: object) -> QuerySet[Strike]:
        return Strike.objects.filter(who=digest(self.title, who), expires_at__gt=timezone.now())

    def is_spent(self, who: object) -> bool:
        return self._strikes(who).count() >= self.most

    def strike(self, who: object, what: str = "") -> None:
        """The same `what` counts once."""
        now = timezone.now()
        what = digest(what or secrets.token_hex())
        if not self._strikes(who).filter(what=what).exists():
            Strike.objects.filter(expires_at__lte=now).delete()
            Strike.objects.create(who=digest(self.title, who), what=what, expires_at=now + self.period)

    def refusal(self, request: HttpRequest) -> HttpResponse:
        return _wait(request, self.title, self.period)


LINKS = Throttle("Too many wrong links", 20, timedelta(minutes=15))
PASSWORDS = Throttle("Too many wrong passwords", 10, timedelta(minutes=15))
SIGN_UPS = Throttle("Too many new accounts", 20, timedelta(hours=1))
RESETS_ASKED = Throttle("Too many requests for mail", 10, timedelta(hours=1))
RESETS_SENT = Throttle("Too much mail", 3, timedelta(hours=1))


def secret_link(view: View) -> View:
    """For a view that answers 404 to a wrong link. Reloading one stale link counts once."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: str) -> HttpResponse:
        address = address_of(request)
        if LINKS.is_spent(address):
            return LINKS.refusal(request)
        response = view(request, **kwargs)
        if response.status_code == 404:
            LINKS.strike(address, request.path)
        response["Cache-Control"] = "no-store"
        return response

    return guarded
