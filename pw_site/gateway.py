"""Runs a WSGI application under an ASGI server, on a bounded pool of threads.

A thread never waits for the network. The event loop gathers the whole body before a request takes a thread,
and sends the response after the thread is given back. `a2wsgi.WSGIMiddleware` does both from inside the
thread, where a few slow clients would stall the site, so only its translation of the request is used.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from a2wsgi.wsgi import build_environ
from cachetools import TTLCache, cached
from csp.utils import build_policy
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import close_old_connections
from django.http import HttpResponse

from pw_site.environment import REQUEST_THREADS
from pw_site.errors import trouble_response
from pw_site.line import Busy, Lane, Line
from pw_site.troubles import BUSY, TEMPORARY_FOLDER

log = logging.getLogger(__name__)
Result = TypeVar("Result")

# Nearly every response fits in one batch. A download takes a thread again for each further one.
BATCH_BYTES = 256 * 1024

_threads = ThreadPoolExecutor(REQUEST_THREADS, thread_name_prefix="request")


async def in_thread(work: Callable[..., Result], *args: Any) -> Result:
    """Wait for a free thread, and do blocking work on it."""

    def run() -> Result:
        try:
            return work(*args)
        finally:
            # Gives a Postgres connection back to its pool. SQLite's stays open.
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


def environ_of(scope: dict[str, Any], body: IO[bytes], size: int) -> dict[str, Any]:
    # WSGI spells X_Forwarded_Proto and X-Forwarded-Proto alike, and a proxy replaces only the second.
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
    scope = {**scope, "headers": headers}
    environ = build_environ(scope, body)  # type: ignore[arg-type]
    # Django reads as much as is declared, and a chunked body declares nothing.
    return {**environ, "CONTENT_LENGTH": str(size)}


def bare_request(scope: dict[str, Any]) -> WSGIRequest:
    """For answering ahead of Django. It has no body, and no query, which may not be readable."""
    return WSGIRequest(environ_of({**scope, "query_string": b""}, BytesIO(), 0))


async def send_response(response: HttpResponse, send: Any) -> None:
    """One that has not been through Django's middleware."""
    response["Content-Security-Policy"] = build_policy()
    response["Content-Length"] = len(response.content)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


class Gateway:
    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application
        self._line = Line()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        body = SpooledTemporaryFile(max_size=settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115
        try:
            await self._answer(scope, body, receive, send)
        finally:
            # On a full disk, closing fails as the last write did.
            with suppress(OSError):
                body.close()

    async def _answer(self, scope: dict[str, Any], body: IO[bytes], receive: Any, send: Any) -> None:
        try:
            size = await _gather(body, receive)
        except OSError as error:
            log.error("%s (%s)", TEMPORARY_FOLDER, error)
            return await send_response(trouble_response(bare_request(scope), TEMPORARY_FOLDER), send)
        if size is None:
            return None

        # The body has been read, so the only message left to come is that the client has gone.
        client_gone = asyncio.create_task(receive())
        response = _Response()
        try:
            async with self._turn_for(scope):
                # A move counts even if its page has been closed since.
                if client_gone.done() and _only_reads(scope):
                    return None
                batch = await in_thread(response.begin, self.application, environ_of(scope, body, size))
            await send(
                {"type": "http.response.start", "status": response.status, "headers": response.headers}
            )
            await send({"type": "http.response.body", "body": batch, "more_body": not response.is_closed})
            await self._send_the_rest(response, client_gone, send)
        except Busy:
            _warn_of_overload()
            await send_response(trouble_response(bare_request(scope), BUSY), send)
        finally:
            client_gone.cancel()
        return None

    def _turn_for(self, scope: dict[str, Any]) -> AbstractAsyncContextManager[None]:
        if not _only_reads(scope):
            return self._line.turn(Lane.WRITE)
        # A browser never asks again for a script, and a platform restarts a site that fails its check.
        if scope["path"] == "/healthz" or scope["path"].startswith(settings.STATIC_URL):
            return nullcontext()
        headers = dict(scope["headers"])
        is_stream = headers.get(b"accept") == b"text/event-stream"
        is_refresh = is_stream or b"pw-topics" in headers or b"pw-background" in headers
        return self._line.turn(Lane.REFRESH if is_refresh else Lane.READ)

    async def _send_the_rest(self, response: "_Response", client_gone: asyncio.Task, send: Any) -> None:
        while not response.is_closed:
            if client_gone.done():
                await in_thread(response.close)
                return
            async with self._line.turn(Lane.READ, may_refuse=False):
                batch = await in_thread(response.next_batch)
            await send({"type": "http.response.body", "body": batch, "more_body": not response.is_closed})


@cached(TTLCache(maxsize=1, ttl=60))
def _warn_of_overload() -> None:
    """At most once a minute."""
    log.warning("The site is turning requests away, as too many are waiting. Try more --workers.")


def _only_reads(scope: dict[str, Any]) -> bool:
    return scope["method"] in ("GET", "HEAD")


async def _gather(body: IO[bytes], receive: Any) -> int | None:
    """The body's size, or nothing if the client left before its end."""
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            size = body.tell()
            body.seek(0)
            return size


class _Response:
    """What a WSGI application answers, read in batches. Its methods block, so they run `in_thread`."""

    status: int
    headers: list[tuple[bytes, bytes]]
    is_closed = False

    def begin(self, application: Callable[..., Any], environ: dict[str, Any]) -> bytes:
        self._result = application(environ, self._start_response)
        self._parts = iter(self._result)
        return self.next_batch()

    def _start_response(self, status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> None:
        self.status = int(status.split()[0])
        # Django leaves a space before each cookie, which the server would refuse.
        self.headers = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]

    def next_batch(self) -> bytes:
        batch = bytearray()
        try:
            for part in self._parts:
                batch += part
                if len(batch) >= BATCH_BYTES:
                    return bytes(batch)
        except Exception:
            self.close()
            raise
        self.close()
        return bytes(batch)

    def close(self) -> None:
        self.is_closed = True
        if hasattr(self._result, "close"):
            self._result.close()
