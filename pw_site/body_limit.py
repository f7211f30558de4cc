"""Refuses an oversized request while it is still on its way. The gateway would spool all of it to disk."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from campaigns.web.responses import problem
from pw_site.api import errors as api_errors
from pw_site.gateway import bare_request, in_thread, send_response

MEGABYTE = 1024 * 1024


class BodyLimit:
    def __init__(self, app: Any) -> None:
        self.app = app

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        body = _Body(scope, receive, send)
        declared = dict(scope["headers"]).get(b"content-length", b"")
        if not declared.isdigit() or await body.admit(int(declared)):
            await self.app(scope, body.receive, send)


class _Body:
    def __init__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self._scope = scope
        self._receive = receive
        self._send = send
        self._megabytes: int = settings.BODY_MEGABYTES
        self._received = 0

    async def admit(self, size: int) -> bool:
        """Whether a body of this size may come in. If not, it has been answered."""
        if size <= self._megabytes * MEGABYTE:
            return True
        request = bare_request(self._scope)
        self._megabytes = await in_thread(_allowance, request)
        if size <= self._megabytes * MEGABYTE:
            return True
        await send_response(_too_large(request, self._megabytes), self._send)
        return False

    async def receive(self) -> Any:
        """A chunked body declares no length, so it is counted too."""
        message = await self._receive()
        self._received += len(message.get("body", b""))
        if message["type"] == "http.request" and not await self.admit(self._received):
            return {"type": "http.disconnect"}
        return message


def _allowance(request: HttpRequest) -> int:
    try:
        larger = settings.LARGER_BODY_MEGABYTES.get(resolve(request.path_info).url_name or "")
    except Resolver404:
        larger = None
    if larger and _is_logged_in(request):
        return larger
    return settings.BODY_MEGABYTES


def _is_logged_in(request: HttpRequest) -> bool:
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    return get_user(request).is_authenticated


def _too_large(request: HttpRequest, megabytes: int) -> HttpResponse:
    advice = f"The site takes at most {megabytes} MB at once here. Nothing was changed."
    if request.path_info.startswith("/api/"):
        return api_errors.problem(413, "too_large", advice)
    return problem(request, 413, "That is too large", advice)
