"""Puts each request in order before anything reads it."""

import codecs
from collections.abc import Callable
from typing import Any

from asgiref.sync import iscoroutinefunction, markcoroutinefunction
from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict


class Arrivals:
    # It never waits, so under ASGI it costs no change of thread.
    sync_capable = async_capable = True

    def __init__(self, get_response: Callable[[HttpRequest], Any]) -> None:
        self.get_response = get_response
        if iscoroutinefunction(get_response):
            markcoroutinefunction(self)

    def __call__(self, request: HttpRequest) -> Any:
        if settings.SECURE_SSL_REDIRECT:
            # A proxy that does not say would otherwise be sent to HTTPS for ever.
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        _keep_text_storable(request)
        return self.get_response(request)


def _keep_text_storable(request: HttpRequest) -> None:
    """Postgres takes no null character, and no database takes half of a surrogate pair."""
    # UTF-8 cannot spell half a pair. UTF-7 and others can.
    if request.encoding and codecs.lookup(request.encoding).name != "utf-8":
        raise BadRequest("Text must be UTF-8.")
    # No route takes this in a reference, so the request ends in the usual 404.
    request.path_info = request.path_info.replace("\0", "\ufffd")
    query = request.META.get("QUERY_STRING", "")
    if "%00" in query or "\0" in query:
        request.GET = QueryDict(query.replace("%00", "%20").replace("\0", "%20"))
