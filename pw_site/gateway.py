"""Runs a WSGI application under an ASGI server, on a bounded pool of threads.

A thread never waits for the network. The event loop gathers the whole body before a request takes a thread,
and sends the response after the thread is given back. `a2wsgi.WSGIMiddleware` does both from inside the
thread, where a few slow clients would stall the site, so only its translation of the request is used.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.db import close_old_connections

from pw_site.environment import REQUEST_THREADS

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


class Gateway:
    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application
        # Writes queue for a lock, as during a restore or an import, and must leave threads for the pages.
        self._write_slots = asyncio.Semaphore(REQUEST_THREADS - 2)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        with SpooledTemporaryFile(max_size=settings.FILE_UPLOAD_MAX_MEMORY_SIZE) as body:
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return
                body.write(message.get("body", b""))
                if not message.get("more_body"):
                    break
            size = body.tell()
            body.seek(0)

            response = _Response()
            only_reads = scope["method"] in ("GET", "HEAD")
            async with nullcontext() if only_reads else self._write_slots:
                batch = await in_thread(response.begin, self.application, environ_of(scope, body, size))
            await send(
                {"type": "http.response.start", "status": response.status, "headers": response.headers}
            )
            await send({"type": "http.response.body", "body": batch, "more_body": not response.is_closed})
            if not response.is_closed:
                await _send_the_rest(response, receive, send)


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


async def _send_the_rest(response: _Response, receive: Any, send: Any) -> None:
    # The body has been read, so the only message left to come is that the client has gone.
    client_gone = asyncio.create_task(receive())
    try:
        while not response.is_closed:
            if client_gone.done():
                await in_thread(response.close)
                return
            batch = await in_thread(response.next_batch)
            await send({"type": "http.response.body", "body": batch, "more_body": not response.is_closed})
    finally:
        client_gone.cancel()
