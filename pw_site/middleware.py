"""Puts each request in order before anything reads it."""

import codecs
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import BadRequest
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.functional import cached_property

from campaigns.web.responses import is_fragment
from pw_site.errors import redirect_loop
from pw_site.release import release

_SENT_TO_HTTPS = "sent_to_https"


class ProxyHeaders:
    """On an HTTPS site, takes a request to be secure unless the proxy says that it is not."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.SECURE_SSL_REDIRECT:
            return self.get_response(request)
        # A proxy that does not say would otherwise be sent to HTTPS for ever.
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        if request.is_secure():
            return self.get_response(request)
        # So would one that says "http" wrongly. A browser keeps and sends a secure cookie only over HTTPS,
        # so this one's return proves the proxy wrong.
        if _SENT_TO_HTTPS in request.COOKIES:
            return redirect_loop(request)
        response = self.get_response(request)
        if response.status_code == 301:
            response.set_cookie(_SENT_TO_HTTPS, "1", max_age=10, secure=True, httponly=True)
            # A browser that remembered the redirect would go round without asking.
            response["Cache-Control"] = "no-store"
        return response


class ReleaseHeader:
    """Tells a page's scripts which release has answered, so that an older page can reload."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if is_fragment(request):
            response["PW-Release"] = "" if settings.DEBUG else release()
        return response


class Utf8QueryRequest(WSGIRequest):
    """Django decodes the query in the body's charset, and crashes on an odd one before any middleware."""

    @cached_property
    def GET(self) -> QueryDict:  # type: ignore[override]
        return QueryDict(self.META["QUERY_STRING"].encode("latin-1"), encoding="utf-8")


class StorableText:
    """Postgres takes no null character, and no database takes half of a surrogate pair."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # UTF-8 cannot spell half a pair. UTF-7 and others can.
        if request.encoding and codecs.lookup(request.encoding).name != "utf-8":
            raise BadRequest("Text must be UTF-8.")
        # No route takes this in a reference, so the request ends in the usual 404.
        request.path_info = request.path_info.replace("\0", "\ufffd")
        query = request.META.get("QUERY_STRING", "")
        if "%00" in query or "\0" in query:
            request.GET = QueryDict(query.replace("%00", "%20").replace("\0", "%20"))
        return self.get_response(request)
