"""One process's open streams."""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from campaigns.rules import audience

EVERYTHING = "*"
_BACKLOG = 50


@dataclass(eq=False)
class Listener:
    campaign: int
    member: str
    is_gm: bool
    seat: str = ""
    """Who is logged in, which differs when she listens as someone else."""
    queue: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)

    def tell(self, topics: list[str], entry: str = "") -> None:
        if self.queue.qsize() > _BACKLOG:
            # It has stopped reading. When it reconnects it fetches everything.
            self.close()
        else:
            self.queue.put_nowait(f"data: {json.dumps({'topics': topics, 'entry': entry})}\n\n".encode())

    def close(self) -> None:
        while not self.queue.empty():
            self.queue.get_nowait()
        self.queue.put_nowait(None)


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
            if not {listener.member, listener.seat, EVERYTHING}.isdisjoint(news.get("reseated", ())):
                self.remove(listener)
                listener.close()
                continue
            topics = [
                topic
                for topic, seen_by in news.get("topics", {}).items()
                if audience.includes(seen_by, listener.member, listener.is_gm)
            ]
            if topics:
                listener.tell(topics, news["entry"])

    def catch_up(self) -> None:
        """News may have been missed."""
        for listener in self.everyone():
            listener.tell([EVERYTHING])
