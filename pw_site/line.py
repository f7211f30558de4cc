"""Decides which request takes a thread next, and turns away what would wait too long.

Python runs one thread at a time, so eight requests at once each take eight times as long, and a move among
them gives way at every query. Only two are let in together. One that is still running after half a second is
probably waiting for a lock or doing a long job, and stops counting, so the other threads are there for it.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import Enum, auto

from django.conf import settings

from pw_site.environment import REQUEST_THREADS

AT_ONCE = 2
# Neither writes that wait for a lock nor long exports can take every thread.
MOST_OF_A_KIND = REQUEST_THREADS - 2
# How far ahead of a refresh a read goes when a person is waiting for it.
HEAD_START_SECONDS = 2


class Lane(Enum):
    WRITE = auto()
    READ = auto()
    """A page or a dialog that someone has asked for."""
    REFRESH = auto()
    """What a page fetches by itself."""


class Busy(Exception):
    """The request was not begun."""


@dataclass(eq=False)
class _Ticket:
    lane: Lane
    taken_at: float
    called: asyncio.Future[None]
    is_slow: bool = False

    @property
    def writes(self) -> bool:
        return self.lane is Lane.WRITE


class Line:
    """It lives on the event loop, and so needs no lock."""

    def __init__(self) -> None:
        self._waiting: dict[Lane, deque[_Ticket]] = {lane: deque() for lane in Lane}
        self._running: dict[_Ticket, asyncio.TimerHandle] = {}

    @asynccontextmanager
    async def turn(self, lane: Lane, *, may_refuse: bool = True) -> AsyncIterator[None]:
        """Raises `Busy` if the lane is full, or the wait too long."""
        if may_refuse and len(self._waiting[lane]) >= settings.WAITING_PLACES[lane.name.lower()]:
            raise Busy
        loop = asyncio.get_running_loop()
        ticket = _Ticket(lane, loop.time(), loop.create_future())
        self._waiting[lane].append(ticket)
        try:
            self._call_next()
            if not ticket.called.done():
                await asyncio.wait([ticket.called], timeout=settings.WAITING_SECONDS if may_refuse else None)
            if not ticket.called.done():
                raise Busy
            yield
        finally:
            self._leave(ticket)

    def _leave(self, ticket: _Ticket) -> None:
        if ticket in self._running:
            self._running.pop(ticket).cancel()
            self._call_next()
        else:
            self._waiting[ticket.lane].remove(ticket)

    def _call_next(self) -> None:
        while lane := self._next_lane():
            ticket = self._waiting[lane].popleft()
            self._running[ticket] = asyncio.get_running_loop().call_later(
                settings.SLOW_SECONDS, self._set_aside, ticket
            )
            ticket.called.set_result(None)

    def _set_aside(self, ticket: _Ticket) -> None:
        ticket.is_slow = True
        self._call_next()

    def _next_lane(self) -> Lane | None:
        if len(self._running) >= REQUEST_THREADS:
            return None
        writes = [ticket for ticket in self._running if ticket.writes]
        reads = [ticket for ticket in self._running if not ticket.writes]
        if self._waiting[Lane.WRITE] and _has_room(writes, AT_ONCE):
            return Lane.WRITE
        # Reads make way for a move, but never stop altogether.
        if _has_room(reads, 1 if _quick(writes) else AT_ONCE):
            return self._next_to_read()
        return None

    def _next_to_read(self) -> Lane | None:
        reads, refreshes = self._waiting[Lane.READ], self._waiting[Lane.REFRESH]
        if not reads:
            return Lane.REFRESH if refreshes else None
        if refreshes and refreshes[0].taken_at + HEAD_START_SECONDS < reads[0].taken_at:
            return Lane.REFRESH
        return Lane.READ


def _quick(running: list[_Ticket]) -> int:
    return sum(not ticket.is_slow for ticket in running)


def _has_room(running: list[_Ticket], at_once: int) -> bool:
    return len(running) < MOST_OF_A_KIND and _quick(running) < at_once
