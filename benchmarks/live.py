"""How long a roll takes to reach the five others at the table."""

import asyncio
import time
from statistics import median

from benchmarks.open_pages import OpenPage, in_thread
from benchmarks.requests import WARM_UP
from benchmarks.sites import Site
from benchmarks.streams import OTHERS, PATIENCE_SECONDS
from benchmarks.visitor import Visitor, milliseconds


class _Table:
    def __init__(self, site: Site) -> None:
        self.gm = Visitor(site, "gm")
        self.roller = Visitor(site, "player1")
        self.pages = [OpenPage(site, account, site.facts["pages"]["table"]) for account in OTHERS]
        self.samples: dict[str, list[float]] = {"live": [], "bare_post": []}

    async def _until_all_show(self, entry: str) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            for page in self.pages:
                await page.until_it_shows(entry)

    async def time_a_roll(self) -> None:
        # There is no entry if the clock was empty.
        if reset := self.gm.reset_clock().news["entry"]:
            await self._until_all_show(reset)
        self.samples["bare_post"].append(milliseconds(lambda: self.roller.post("/bare/post/")))
        began = time.perf_counter()
        entry = (await in_thread(self.roller.roll)).news["entry"]
        await self._until_all_show(entry)
        self.samples["live"].append((time.perf_counter() - began) * 1000)
        for page in self.pages:
            if page.errors or entry not in page.html:
                raise RuntimeError(f"A page lacks the roll. Its errors: {page.errors}")


async def medians(sites: list[Site], rounds: int) -> list[dict[str, float]]:
    tables = [_Table(site) for site in sites]
    pages = [page for table in tables for page in table.pages]
    for page in pages:
        await page.open()
    # A server that has only now begun to listen for moves tells its pages to fetch everything.
    await asyncio.sleep(1)
    for _ in range(WARM_UP + rounds):
        for table in tables:
            await table.time_a_roll()
    for page in pages:
        page.close()
    return [{name: median(times[WARM_UP:]) for name, times in table.samples.items()} for table in tables]
