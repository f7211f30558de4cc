"""`serve --tunnel URL`: the players come through a tunnel, and the host may still use 127.0.0.1."""

import os
from collections.abc import Callable

from django.core.exceptions import ImproperlyConfigured, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from pw_site import environment

# The workers learn of the option from the environment.
_MARK = "PW_TUNNELLED"
_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")


def use_address(url: str) -> None:
    """Call this before the settings are read."""
    origin = environment.origin_of(url, "--tunnel")
    if not origin.startswith("https:"):
        raise ImproperlyConfigured(
            f"--tunnel takes the https:// address that the tunnel prints, not {url!r}."
        )
    os.environ["PW_SITE_URL"] = origin
    os.environ[_MARK] = "1"


def is_in_use() -> bool:
    return _MARK in os.environ


def _is_direct(request: HttpRequest) -> bool:
    """A tunnel connects from this computer too, but says whom it forwards."""
    host, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
    is_forwarded = any(name.startswith("HTTP_X_FORWARDED_") for name in request.META)
    return (
        host in _THIS_COMPUTER
        and request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
        and not is_forwarded
    )


class OwnWindow:
    """Lets a browser on the host's computer use plain HTTP, on a site that is HTTPS for everyone else."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if not is_in_use():
            raise MiddlewareNotUsed
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _is_direct(request):
            return self.get_response(request)
        # The request is about to be taken for HTTPS, and the CSRF check will expect an origin to match.
        host = request.META["HTTP_HOST"]
        if request.META.get("HTTP_ORIGIN") == f"http://{host}":
            request.META["HTTP_ORIGIN"] = f"https://{host}"
        response = self.get_response(request)
        # Safari keeps no secure cookie from plain HTTP, even on localhost.
        for cookie in response.cookies.values():
            cookie["secure"] = ""
        return response
