"""A busy night: many tables on one site, each with six open pages and a move every ten seconds."""

import asyncio
import json
import math
import random
import sys
import time
from dataclasses import replace
from http.client import HTTPException
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from benchmarks.open_pages import PageWithBell, in_thread
from benchmarks.sites import Site, restored_site
from benchmarks.streams import OTHERS, PATIENCE_SECONDS
from benchmarks.visitor import Visitor, WrongStatus

SECONDS_BETWEEN_MOVES = 10
WORKERS = 2
"""One for each of the two cores that the aim is set for."""
_TURNS = ("reset", "roll", "roll")
"""The clock is emptied before it can fill."""


class _Table:
    def __init__(self, site: Site) -> None:
        self.site = site
        path = site.facts["pages"]["table"]
        self.pages = {account: PageWithBell(site, account, path) for account in ("player1", *OTHERS)}
        self.entries: list[str] = []
        self.answered: list[float] = []
        self.shown: list[float] = []
        self.failed_moves: list[str] = []

    async def sit_down(self) -> None:
        await in_thread(Visitor(self.site, "gm").reset_clock)
        await asyncio.gather(*(page.open() for page in self.pages.values()))

    async def move(self, turn: str, due: float) -> None:
        """Times count from when it was due, so that a client that falls behind hides no delay."""
        await asyncio.sleep(due - time.monotonic())
        account = "gm" if turn == "reset" else "player1"
        visitor = Visitor(self.site, account)
        try:
            reply = await in_thread(visitor.reset_clock if turn == "reset" else visitor.roll)
        except (WrongStatus, OSError, HTTPException) as error:
            self.failed_moves.append(repr(error))
            return
        finally:
            self.answered.append((time.monotonic() - due) * 1000)
            visitor.connection.close()
        entry = reply.news["entry"]
        # There is none if the clock was empty already.
        if entry:
            self.entries.append(entry)
            self.pages[account].has_moved(reply.news)
            await self._until_all_show(entry)
            self.shown.append((time.monotonic() - due) * 1000)

    async def _until_all_show(self, entry: str) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                for page in self.pages.values():
                    await page.until_it_shows(entry)
        except TimeoutError:
            self.failed_moves.append(f"A page did not show a move within {PATIENCE_SECONDS} seconds.")

    @property
    def errors(self) -> list[str]:
        return self.failed_moves + [error for page in self.pages.values() for error in page.errors]

    @property
    def events_lost(self) -> int:
        return sum(entry not in page.streamed for entry in self.entries for page in self.pages.values())


def _cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def _server_cpu_seconds(site: Site) -> float:
    server = psutil.Process(site.pid)
    return sum(_cpu_seconds(each) for each in [server, *server.children()])


def _p95(times: list[float]) -> float | None:
    if not times:
        return None
    return sorted(times)[math.ceil(len(times) * 0.95) - 1]


async def _play(tables: list[_Table], moves_each: int) -> None:
    rng = random.Random(1)
    began = time.monotonic()
    async with asyncio.TaskGroup() as moves:
        for table in tables:
            first_due = began + rng.uniform(0, SECONDS_BETWEEN_MOVES)
            # The clock has just been emptied, so a table begins with one of the rolls.
            first_turn = rng.randrange(1, len(_TURNS))
            for number in range(moves_each):
                turn = _TURNS[(first_turn + number) % len(_TURNS)]
                moves.create_task(table.move(turn, first_due + number * SECONDS_BETWEEN_MOVES))
    # For the last move's bells, and its echo on the stream of whoever made it.
    await asyncio.sleep(2)


async def _night(sites: list[Site], seconds: int) -> dict[str, Any]:
    tables = [_Table(site) for site in sites]
    for table in tables:
        await table.sit_down()
    server_before = _server_cpu_seconds(sites[0])
    client_before = time.process_time()
    await _play(tables, seconds // SECONDS_BETWEEN_MOVES)
    server_cpu = _server_cpu_seconds(sites[0]) - server_before
    client_cpu = time.process_time() - client_before
    pages = [page for table in tables for page in table.pages.values()]
    for page in pages:
        page.close()
    errors = [error for table in tables for error in table.errors]
    for error in sorted(set(errors))[:10]:
        print(error, file=sys.stderr)
    answered = [each for table in tables for each in table.answered]
    return {
        "night_tables": len(tables),
        "night_moves": len(answered),
        "night_errors": len(errors),
        "night_events_lost": sum(table.events_lost for table in tables),
        "night_requests_shed": sum(page.shed for page in pages),
        "night_move_median_ms": median(answered),
        "night_move_p95_ms": _p95(answered),
        "night_shown_p95_ms": _p95([each for table in tables for each in table.shown]),
        "night_server_cpu_ms": server_cpu * 1000 / len(answered),
        "night_client_cpu_ms": client_cpu * 1000 / len(answered),
    }


def measure(backup: Path, tables: int, seconds: int) -> dict[str, Any]:
    with restored_site(backup) as site:
        print(f"Importing {tables} campaigns…", file=sys.stderr)
        archive = str(site.folder / "campaign.zip")
        site.python("manage.py", "export_campaign", "demo", archive)
        copies = json.loads(site.python("-m", "benchmarks.copies", archive, str(tables)))
        site.analyse()
        with site.serving(WORKERS):
            return asyncio.run(_night([replace(site, facts=facts) for facts in copies], seconds))
