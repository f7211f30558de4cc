"""Event streams, and what many open ones cost."""

import asyncio
import json
import resource
from itertools import cycle, islice
from typing import Any

import psutil

from benchmarks.sites import Site
from benchmarks.visitor import Visitor

OTHERS = ("gm", "player2", "player3", "player4", "watcher")
PATIENCE_SECONDS = 30


class Stream:
    def __init__(self, site: Site, account: str) -> None:
        self.visitor = Visitor(site, account)

    async def open(self) -> Any:
        """Returns its first event."""
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.visitor.port)
        path = f"{self.visitor.facts['pages']['table']}stream/"
        head = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept: text/event-stream\r\n"
        head += f"Cookie: {self.visitor.cookie}\r\n\r\n"
        self.writer.write(head.encode())
        async with asyncio.timeout(PATIENCE_SECONDS):
            status = await self.reader.readline()
            if b" 200 " not in status:
                raise ConnectionError(f"The stream answered {status!r}.")
            return await self.next_event()

    async def next_event(self) -> Any:
        while line := await self.reader.readline():
            if line.startswith(b'data: {"topics"'):
                return json.loads(line.removeprefix(b"data: "))
        raise ConnectionError("The stream ended.")

    async def next_move(self) -> Any:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                event = await self.next_event()
                if event["entry"]:
                    return event


async def crowd(site: Site, count: int, moves: int = 5) -> dict[str, float]:
    streams = [Stream(site, account) for account in islice(cycle(OTHERS), count)]
    for start in range(0, count, 10):
        await asyncio.gather(*(stream.open() for stream in streams[start : start + 10]))
    roller = Visitor(site, "player1")
    lost = 0
    for _ in range(moves):
        entry = roller.roll().news["entry"]
        heard = await asyncio.gather(*(stream.next_move() for stream in streams), return_exceptions=True)
        lost += sum(not isinstance(event, dict) or event["entry"] != entry for event in heard)
    server = psutil.Process(site.pid)
    figures = {"streams_mb": server.memory_info().rss / 1e6, "streams_threads": server.num_threads()}
    for stream in streams:
        stream.writer.close()
    return figures | {"streams_open": count, "streams_events_lost": lost}


def allow_many_sockets() -> None:
    """Before any server starts, so that it inherits the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 8192 if hard == resource.RLIM_INFINITY else min(hard, 8192)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
