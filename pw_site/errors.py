"""Error pages that say what to do."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse

from campaigns.web.responses import problem


def _site_url_advice() -> str:
    now = f"is {settings.SITE_URL}" if settings.SITE_URL else "is not set"
    return f"The host should set PW_SITE_URL to the address in the browser's bar, and restart. It {now}."


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return problem(request, 400, "The site does not know this address", _site_url_advice())
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return problem(request, 400, "That is too much at once", "A form can carry 2.5 MB in 1,000 fields.")
    return problem(request, 400, "That request made no sense", "Reload the page and try again.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin", "Referer")):
        return problem(request, 403, "The form came from another address", _site_url_advice())
    advice = f"Allow cookies, reload the page and try again. If it keeps happening: {_site_url_advice()}"
    return problem(request, 403, "The form has gone stale", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "That is not yours to do", str(exception) or "Ask your GM.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 404, "Nothing is here", "It may have been removed or undone.")


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(request, 500, "Something broke", "It is safe to try again: nothing applies twice.")
