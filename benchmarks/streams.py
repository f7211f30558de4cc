"""Live updates: how soon others see a roll, and what many open streams cost."""

import asyncio
import json
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from statistics import median
from typing import Any

import psutil

from benchmarks.sites import Site
from benchmarks.visitor import Visitor, milliseconds

OTHERS = ("gm", "player2", "player3", "player4", "watcher")
PATIENCE_SECONDS = 30


class Stream:
    def __init__(self, site: Site, account: str) -> None:
        self.visitor = Visitor(site, account)

    async def open(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.visitor.port)
        head = f"GET /c/demo/stream/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.visitor.cookie}\r\n\r\n"
        self.writer.write(head.encode())
        await self._event()

    async def _event(self) -> Any:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                line = await self.reader.readline()
                if not line:
                    raise ConnectionError("The stream ended.")
                if line.startswith(b"data: {"):
                    return json.loads(line.removeprefix(b"data: "))

    async def next_move(self) -> Any:
        while True:
            event = await self._event()
            if event["entry"]:
                return event


async def _follow(stream: Stream, threads: ThreadPoolExecutor) -> str:
    """As a page does: hear the topics, then fetch the regions that show them."""
    topics = ",".join((await stream.next_move())["topics"])
    reply = await asyncio.get_running_loop().run_in_executor(threads, stream.visitor.get, "/c/demo/", topics)
    return reply.text


async def live(site: Site, rounds: int) -> dict[str, float]:
    roller = Visitor(site, "player1")
    streams = [Stream(site, account) for account in OTHERS]
    for stream in streams:
        await stream.open()
    await asyncio.sleep(1)
    bare = []
    seen = []
    with ThreadPoolExecutor(len(streams) + 1) as threads:
        for _ in range(rounds):
            bare.append(milliseconds(lambda: roller.post("/bare/post/")))
            began = time.perf_counter()
            rolled = asyncio.get_running_loop().run_in_executor(threads, roller.roll)
            fragments = await asyncio.gather(*(_follow(stream, threads) for stream in streams))
            seen.append((time.perf_counter() - began) * 1000)
            entry = await rolled
            if not all(entry in fragment for fragment in fragments):
                raise RuntimeError("A fragment lacks the roll.")
            if "PW-News" in streams[0].visitor.post(site.facts["reset"]).headers:
                await asyncio.gather(*(_drain(stream) for stream in streams))
    for stream in streams:
        stream.writer.close()
    return {"live": median(seen), "bare_post": median(bare)}


async def _drain(stream: Stream) -> None:
    """Skip the news of a reset. There is none if the clock was empty."""
    try:
        await asyncio.wait_for(stream.next_move(), 0.5)
    except TimeoutError:
        return


async def crowd(site: Site, count: int, moves: int = 5) -> dict[str, float]:
    streams = [Stream(site, account) for account in islice(cycle(OTHERS), count)]
    for start in range(0, count, 10):
        await asyncio.gather(*(stream.open() for stream in streams[start : start + 10]))
    roller = Visitor(site, "player1")
    lost = 0
    for _ in range(moves):
        entry = roller.roll()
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
