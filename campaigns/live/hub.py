"""One process's open streams."""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from campaigns.rules import audience

EVERYTHING = "*"
_BACKLOG = 50


def is_reseated(news: dict[str, Any], member: str, seat: str) -> bool:
    reseated = news.get("reseated", ())
    return EVERYTHING in reseated or member in reseated or seat in reseated


def topics_heard(news: dict[str, Any], member: str, is_gm: bool) -> list[str]:
    topics = news.get("topics", {})
    # Their order would show which a secret line touched first.
    return sorted(topic for topic, seen_by in topics.items() if audience.includes(seen_by, member, is_gm))


@dataclass(eq=False)
class Listener:
    """One open page."""

    campaign: int
    member: str
    is_gm: bool
    seat: str = ""
    """Who is logged in, which differs when a GM views as a player or opens the table display."""
    unsent: list[bytes] = field(default_factory=list)
    is_closed: bool = False
    # With a list it does the work of a queue, in a third of the memory.
    _woken: asyncio.Event = field(default_factory=asyncio.Event)

    @classmethod
    def from_marker(cls, marker: str) -> "Listener":
        """From the header with which the stream's view admits a page."""
        campaign, member, role, seat = marker.split()
        return cls(int(campaign), member, role == "gm", seat)

    def tell(self, topics: list[str], entry: str = "") -> None:
        if len(self.unsent) > _BACKLOG:
            # It has stopped reading. When it reconnects it fetches everything.
            self.close()
        elif not self.is_closed:
            self.unsent.append(f"data: {json.dumps({'topics': topics, 'entry': entry})}\n\n".encode())
            self._woken.set()

    def close(self) -> None:
        self.unsent.clear()
        self.is_closed = True
        self._woken.set()

    async def next_event(self) -> bytes | None:
        """Nothing, once it is closed."""
        while not (self.unsent or self.is_closed):
            self._woken.clear()
            await self._woken.wait()
        return None if self.is_closed else self.unsent.pop(0)


class Hub:
    def __init__(self) -> None:
        self._listeners: defaultdict[int, set[Listener]] = defaultdict(set)

    def add(self, listener: Listener) -> None:
        self._listeners[listener.campaign].add(listener)

    def remove(self, listener: Listener) -> None:
        self._listeners[listener.campaign].discard(listener)

    def everyone(self) -> list[Listener]:
        return [listener for listeners in self._listeners.values() for listener in listeners]

    def deliver(self, news: dict[str, Any]) -> None:
        for listener in list(self._listeners.get(news["campaign"], ())):
            if is_reseated(news, listener.member, listener.seat):
                # Its access has changed. The page reconnects, and is admitted anew.
                self.remove(listener)
                listener.close()
            elif topics := topics_heard(news, listener.member, listener.is_gm):
                listener.tell(topics, news["entry"])

    def tell_everyone(self, topic: str) -> None:
        for listener in self.everyone():
            listener.tell([topic])

    def catch_up(self) -> None:
        """News may have been missed."""
        self.tell_everyone(EVERYTHING)
