"""The clients of a campaign on trial: rolls over HTTP, a bare stream and a page in Chromium."""

import itertools
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
from django.conf import settings
from django.urls import reverse

from scripts.faults import ledger
from scripts.faults.stage import PATIENCE, Site, Stage, soon

AT_ONCE = 8
_CSRF = "a" * 32


class Table:
    def __init__(self, stage: Stage, site: Site) -> None:
        self.site = site
        self.group, self._clocks = site.run(ledger.seat)
        self.sent: list[str] = []
        self.acknowledged: set[str] = set()
        self._numbers = itertools.count()
        cookies = {settings.SESSION_COOKIE_NAME: self.group.gm.session, settings.CSRF_COOKIE_NAME: _CSRF}
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = stage.stack.enter_context(
            httpx.Client(cookies=cookies, timeout=PATIENCE, limits=limits, trust_env=False)
        )

    def url(self, site: Site, name: str) -> str:
        return site.url + reverse(name, args=[self.group.slug])

    def ledger(self) -> ledger.Ledger:
        return self.site.run(ledger.read, self.group.slug)

    def roll(self, site: Site, name: str = "") -> str:
        """A new roll that ticks a clock or, given its name, an earlier one again with the same key."""
        if not name:
            self.sent.append(name := f"Omen{next(self._numbers):04}")
        clock = self._clocks[int(name.removeprefix("Omen")) % len(self._clocks)]
        form = {"key": name, "question": name, "pool": "1", "faces": "4", "clock": clock}
        with suppress(httpx.TransportError):
            headers = {"HX-Request": "true", "X-CSRFToken": _CSRF}
            if self.http.post(self.url(site, "fortune"), data=form, headers=headers).status_code == 204:
                self.acknowledged.add(name)
        return name

    def roll_together(self, sites: Iterable[Site], names: Iterable[str]) -> None:
        with ThreadPoolExecutor(AT_ONCE) as threads:
            list(threads.map(self.roll, itertools.cycle(sites), names))

    def roll_into(self, strike: Callable[[], None], recover: Callable[[], None]) -> None:
        """Each player rolls again and again until the fault, which strikes among their requests."""
        struck, enough = threading.Event(), len(self.acknowledged) + 2 * AT_ONCE

        def play() -> None:
            while not struck.is_set() and self.roll(self.site) in self.acknowledged:
                pass

        with ThreadPoolExecutor(AT_ONCE) as threads:
            players = [threads.submit(play) for _ in range(AT_ONCE)]
            # Not on an answer's heels, when the next move would only just have begun.
            if soon(lambda: len(self.acknowledged) >= enough):
                struck.wait(0.3)
            try:
                strike()
            finally:
                struck.set()
            recover()
        for player in players:
            player.result()


class Stream(threading.Thread):
    """One connection, which is never opened again."""

    def __init__(self, table: Table, site: Site) -> None:
        super().__init__(daemon=True)
        self.request = table.http.stream("GET", table.url(site, "stream"))
        self.events: list[str] = []
        self.start()
        soon(lambda: self.events)

    def run(self) -> None:
        with suppress(httpx.TransportError), self.request as response:
            for line in response.iter_lines():
                if line.startswith("data: {"):
                    self.events.append(line)

    @property
    def moves_heard(self) -> int:
        return sum('"log"' in event for event in self.events)


class Page:
    """A player's table, which nobody touches once it is open."""

    def __init__(self, stage: Stage, table: Table, site: Site) -> None:
        context, seat = stage.chromium.new_context(), table.group.wren
        context.add_cookies([{"name": settings.SESSION_COOKIE_NAME, "value": seat.session, "url": site.url}])
        self.tab = context.new_page()
        with self.tab.expect_response(lambda response: "pw-topics" in response.request.headers):
            self.tab.goto(site.url + seat.table)
        self.tab.evaluate("window.isFirstLoad = true")

    def comes_to_show(self, held: ledger.Ledger, seconds: float = PATIENCE) -> bool:
        """The newest roll and every clock's count, with no reload."""
        wanted = [*held.told[-1:], *(f"{clock} {filled}/" for clock, filled in held.ticks.items())]

        def shows() -> bool:
            text = " ".join(self.tab.evaluate("window.isFirstLoad ? document.body.textContent : ''").split())
            return all(each in text for each in wanted)

        return soon(shows, seconds)

    def close(self) -> None:
        self.tab.context.close()
