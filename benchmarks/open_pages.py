"""A page that is open in a browser. It asks the server for what `static/js/live.js` and `badge.js` would."""

import asyncio
import json
import re
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from typing import Any

from benchmarks.sites import Site
from benchmarks.streams import Stream
from benchmarks.visitor import Reply, Visitor, WrongStatus

EVERYTHING = "*"
RETRY_SECONDS = 2.5
BELL_SECONDS = 1.5
BELL_GAPS = (0, 5, 20, 60)
"""The least seconds between two counts, by how many times running the count has come back the same."""
_TOPICS = re.compile(r'data-topics="([^"]*)"')

# A thread starts only when no other is free, so that no request waits in the client.
_threads = ThreadPoolExecutor(1000)


async def in_thread(request: Callable[..., Reply], *args: Any) -> Reply:
    return await asyncio.get_running_loop().run_in_executor(_threads, request, *args)


class OpenPage:
    def __init__(self, site: Site, account: str, path: str) -> None:
        self.path = path
        self.html = ""
        """What it fetched last."""
        self.streamed: set[str] = set()
        """The entries that its stream has told of."""
        self.errors: list[str] = []
        self.shed = 0
        """How often the server was too busy, so that the page had to ask again."""
        self._visitor = Visitor(site, account)
        self._stream = Stream(site, account)
        self._shown = {EVERYTHING}
        self._stale: set[str] = set()
        self._heard: set[str] = set()
        self._drawn: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self._one_at_a_time = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        self._draw(await in_thread(self._visitor.get, self.path))
        first = await self._stream.open()
        await self._refresh(first["topics"], "")
        self._start(self._listen())

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._stream.writer.close()

    def hear(self, news: dict[str, Any]) -> None:
        """A move's own reply and its echo on the stream count once."""
        if news["entry"] and news["entry"] in self._heard:
            return
        self._heard.add(news["entry"])
        self._on_news(news["topics"])
        self._start(self._refresh(news["topics"], news["entry"]))

    def _on_news(self, topics: list[str]) -> None:
        """For what else listens to the page's `pw:news` event."""

    async def until_it_shows(self, entry: str) -> None:
        await self._drawn[entry].wait()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _listen(self) -> None:
        try:
            while True:
                news = await self._stream.next_event()
                self.streamed.add(news["entry"])
                self.hear(news)
        except OSError as error:
            self.errors.append(repr(error))

    async def _refresh(self, topics: list[str], entry: str) -> None:
        """News that comes while a request is out is fetched together, by the next one."""
        self._stale.update(topics)
        async with self._one_at_a_time:
            while wanted := self._stale & self._shown:
                self._stale.clear()
                reply = await self._fetch(self._visitor.get, self.path, ",".join(sorted(wanted)))
                if reply:
                    self._draw(reply)
                    break
                self._stale.update(wanted)
                await asyncio.sleep(RETRY_SECONDS)
        self._drawn[entry].set()

    async def _fetch(self, request: Callable[..., Reply], *args: str) -> Reply | None:
        try:
            return await in_thread(request, *args)
        except (WrongStatus, OSError, HTTPException) as error:
            if isinstance(error, WrongStatus) and error.status == 503:
                self.shed += 1
            else:
                self.errors.append(repr(error))
            return None

    def _draw(self, reply: Reply) -> None:
        self.html = reply.text
        self._shown.update(" ".join(_TOPICS.findall(self.html)).split())


class PageWithBell(OpenPage):
    """It also asks what waits for its member, after news that may change that."""

    def __init__(self, site: Site, account: str, path: str) -> None:
        super().__init__(site, account, path)
        self._counter = Visitor(site, account)
        # A visitor has one connection, so two counts must not overlap.
        self._counting = asyncio.Lock()
        self._counted_topics = {EVERYTHING, "campaign", "members", "rules"}
        self._timer: asyncio.TimerHandle | None = None
        self._waiting: int | None = None
        self._asked_at = 0.0
        self._repeats = 0

    async def open(self) -> None:
        await super().open()
        await self._count()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        super().close()

    def has_moved(self, news: dict[str, Any]) -> None:
        self.hear(news)
        if self._waiting:
            self._count_in(BELL_SECONDS)

    def _on_news(self, topics: list[str]) -> None:
        if not self._timer and self._counted_topics.intersection(topics):
            gap = BELL_GAPS[min(self._repeats, len(BELL_GAPS) - 1)]
            self._count_in(max(BELL_SECONDS, self._asked_at + gap - time.monotonic()))

    def _count_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, lambda: self._start(self._count()))

    async def _count(self) -> None:
        self._timer = None
        self._asked_at = time.monotonic()
        async with self._counting:
            reply = await self._fetch(self._counter.count_what_waits)
        if reply:
            answer = json.loads(reply.text)
            self._counted_topics.update(answer["topics"])
            self._repeats = self._repeats + 1 if answer["count"] == self._waiting else 0
            self._waiting = answer["count"]
