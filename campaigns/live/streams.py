"""Streams events after Django has finished with the request.

An ordinary view checks access and answers with a marker header. Streaming from inside Django would hold a
thread and a database connection for every open page.
"""

import asyncio
import signal
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

from django.db import connection
from django.http import HttpRequest

from campaigns.live.hub import EVERYTHING, Hub, Listener
from campaigns.live.sources import follow

MARKER = "X-PW-Stream"
KEEP_ALIVE_SECONDS = 10
# A proxy that holds the stream back delivers the first ping with the greeting, or not at all.
FIRST_PING_SECONDS = 1
_PING = b"event: ping\ndata:\n\n"
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    # Some proxies hold a response back only to compress it.
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


def can_stream(request: HttpRequest) -> bool:
    """Whether the request came through the site's ASGI application. Under `runserver` it did not."""
    return "asgi.scope" in request.META


class LiveStreams:
    def __init__(self, django: Callable[..., Any]) -> None:
        self.django = django
        self.hub = Hub()
        self._follower: asyncio.Task[None] | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(receive, send)
        listener: Listener | None = None

        async def intercept(message: dict[str, Any]) -> None:
            nonlocal listener
            marker = dict(message.get("headers", ())).get(MARKER.encode())
            if marker:
                listener = Listener.from_marker(marker.decode())
                self.hub.add(listener)
            if listener is None:
                await send(message)

        try:
            await self.django(scope, receive, intercept)
            if listener is not None:
                await self._stream(listener, receive, send)
        finally:
            if listener is not None:
                self.hub.remove(listener)
        return None

    def _follow(self) -> None:
        if self._follower is None:
            self._follower = asyncio.create_task(follow(self.hub))

    async def _stream(self, listener: Listener, receive: Any, send: Any) -> None:
        self._follow()

        async def close_on_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            listener.close()

        watcher = asyncio.create_task(close_on_disconnect())
        listener.tell([EVERYTHING])
        chunk: bytes | None = b"retry: 1000\n\n"
        loop = asyncio.get_running_loop()
        ping_at = loop.time() + FIRST_PING_SECONDS
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            while chunk is not None:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                try:
                    async with asyncio.timeout_at(ping_at):
                        chunk = await listener.next_event()
                except TimeoutError:
                    chunk = _PING
                    ping_at = loop.time() + KEEP_ALIVE_SECONDS
            await send({"type": "http.response.body"})
        finally:
            watcher.cancel()

    async def _lifespan(self, receive: Any, send: Any) -> None:
        await receive()
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                self._close_streams_on(number)
        if connection.vendor == "postgresql":
            # Even with no page open: listening is also how this process notices a restart of Postgres.
            self._follow()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        if self._follower is not None:
            self._follower.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    def _close_streams_on(self, number: int) -> None:
        """The server waits for open responses before it stops, and a stream never ends by itself."""
        loop = asyncio.get_running_loop()
        stop_server = signal.getsignal(number)

        def handle(received: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self._close_all)
            if callable(stop_server):
                stop_server(received, frame)

        signal.signal(number, handle)

    def _close_all(self) -> None:
        for listener in self.hub.everyone():
            listener.close()
