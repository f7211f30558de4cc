"""Runs each job in a thread of its own, from the server's start to its stop."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from django.db import connections

log = logging.getLogger(__name__)
SECONDS_TO_STOP = 4


class Job(Protocol):
    every: float
    """Seconds between turns."""

    def turn(self) -> None:
        """Runs in every process, so it begins by holding a `Lease`."""

    def stop(self) -> None: ...


def _safely(work: Callable[[], None]) -> None:
    try:
        work()
    except Exception:
        log.exception("Background work failed, and will be tried again.")
    finally:
        # A sleeping thread must not keep one of the pool's few connections.
        connections.close_all()


def _repeat(job: Job, stopping: threading.Event) -> None:
    while not stopping.wait(job.every):
        _safely(job.turn)
    _safely(job.stop)


async def with_jobs(jobs: Sequence[Job], app: Any, scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Pass an ASGI lifespan on to `app`, with the jobs running for as long as it lasts."""
    stopping = threading.Event()
    threads = [threading.Thread(target=_repeat, args=(job, stopping), daemon=True) for job in jobs]

    async def stop_first(message: dict[str, Any]) -> None:
        if message["type"] == "lifespan.shutdown.complete":
            stopping.set()
            await asyncio.gather(*(asyncio.to_thread(thread.join, SECONDS_TO_STOP) for thread in threads))
        await send(message)

    for thread in threads:
        thread.start()
    await app(scope, receive, stop_first)
