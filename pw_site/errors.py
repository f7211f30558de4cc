"""Error pages that say what to do."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.web.responses import is_fragment, problem
from pw_site import health, tunnels
from pw_site.api.shapes import Problem
from pw_site.troubles import Trouble, trouble_behind

RETRY_SECONDS = 2
RELOAD_SECONDS = 5


def _site_url_advice() -> str:
    if tunnels.is_in_use():
        return (
            "The host should start the site again with --tunnel and the address in the browser's bar. "
            f"It is {settings.SITE_URL}."
        )
    now = f"is {settings.SITE_URL}" if settings.SITE_URL else "is not set"
    return f"The host should set PW_SITE_URL to the address in the browser's bar, and restart. It {now}."


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = (
            f"It was asked for “{request.headers.get('Host', '')[:100]}”. {_site_url_advice()} "
            "If the browser's bar shows another name, the proxy must pass on the Host header."
        )
        return problem(request, 400, "The site does not know this address", advice)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return problem(request, 400, "That is too much at once", "A form can carry 2.5 MB in 1,000 fields.")
    return problem(request, 400, "That request made no sense", "Reload the page and try again.")


def redirect_loop(request: HttpRequest) -> HttpResponse:
    advice = (
        "This browser is using HTTPS, but the proxy in front of the site says that it is not. "
        "The host should make the proxy send “X-Forwarded-Proto: https”. "
        "Behind a second proxy or a CDN, it must pass on what that one sent."
    )
    return problem(request, 400, "The site would redirect for ever", advice)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if origin == "null" or (reason.startswith("Referer") and "Referer" not in request.headers):
        advice = (
            "A browser extension or a proxy has hidden it. A proxy must pass on the Origin and Referer "
            "headers, and must not set “Referrer-Policy: no-referrer”."
        )
        return problem(request, 403, "The form did not say where it came from", advice)
    if reason.startswith(("Origin", "Referer")):
        came_from = f"It came from “{origin[:100]}”. " if origin else ""
        return problem(request, 403, "The form came from another address", came_from + _site_url_advice())
    advice = f"Allow cookies, reload the page and try again. If it keeps happening: {_site_url_advice()}"
    return problem(request, 403, "The form has gone stale", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "That is not yours to do", str(exception) or "Ask your GM.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 404, "Nothing is here", "It may have been removed or undone.")


def server_error(request: HttpRequest) -> HttpResponse:
    # Django calls this while it handles the exception.
    if trouble := trouble_behind(sys.exception()):
        return trouble_response(request, trouble)
    return problem(request, 500, "Something broke", "It is safe to try again: nothing applies twice.")


def trouble_response(request: HttpRequest, trouble: Trouble) -> HttpResponse:
    """A 503. Scripts try again by themselves if it has `Retry-After`, and otherwise show it."""
    health.note(trouble)
    is_api = request.path_info.startswith("/api/")
    reloads = trouble.passes and request.method == "GET" and not (is_api or is_fragment(request))
    if is_api:
        shape = Problem(error="unavailable", message=str(trouble))
        response: HttpResponse = JsonResponse(shape.model_dump(), status=503)
    else:
        advice = f"{trouble.fix} This page will try again by itself." if reloads else trouble.fix
        response = problem(request, 503, trouble.cause, advice)
    response["Cache-Control"] = "no-store"
    if trouble.passes:
        response["Retry-After"] = RETRY_SECONDS
    if reloads:
        response["Refresh"] = RELOAD_SECONDS
    return response
