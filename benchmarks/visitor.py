"""A member's browser, reduced to its requests."""

import gzip
import json
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage, ImproperConnectionState
from typing import Any
from urllib.parse import urlencode

from benchmarks.sites import Site

CSRF = "b" * 32


@dataclass(frozen=True)
class Reply:
    headers: HTTPMessage
    body: bytes

    @property
    def text(self) -> str:
        if self.headers["Content-Encoding"] == "gzip":
            return gzip.decompress(self.body).decode()
        return self.body.decode()

    @property
    def news(self) -> dict[str, Any]:
        """What a move says that it changed. One that changed nothing has no entry."""
        return {"topics": [], "entry": "", **json.loads(self.headers.get("PW-News", "{}"))}


class WrongStatus(RuntimeError):
    def __init__(self, request: str, status: int, reply: Reply) -> None:
        super().__init__(f"{request} answered {status}: {reply.text[:300]}")
        self.status = status


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


class Visitor:
    def __init__(self, site: Site, account: str) -> None:
        self.facts = site.facts
        self.port = site.port
        self.cookie = f"sessionid={site.facts['sessions'][account]}; csrftoken={CSRF}"
        self.connection = HTTPConnection("127.0.0.1", site.port, timeout=60)

    def _send(self, method: str, path: str, body: str | None, headers: dict[str, str], status: int) -> Reply:
        headers = {"Cookie": self.cookie, "Accept-Encoding": "gzip", **headers}
        try:
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
        except (ImproperConnectionState, ConnectionError):
            # The server closes a connection that has been idle, and one that timed out is of no more use.
            self.connection.close()
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
        reply = Reply(response.headers, response.read())
        if response.status != status:
            raise WrongStatus(f"{method} {path}", response.status, reply)
        return reply

    def get(self, path: str, topics: str = "") -> Reply:
        return self._send("GET", path, None, {"PW-Topics": topics} if topics else {}, 200)

    def count_what_waits(self) -> Reply:
        headers = {"HX-Request": "true", "PW-Background": "true"}
        return self._send("GET", self.facts["bell"], None, headers, 200)

    def post(self, path: str, **data: object) -> Reply:
        body = urlencode({"csrfmiddlewaretoken": CSRF, "key": secrets.token_hex(8), **data})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        return self._send("POST", path, body, headers, 204)

    def roll(self) -> Reply:
        """An action roll that ticks a clock."""
        # The site throws the dice, so the Effect is high enough for a poor roll to tick as well.
        return self.post(
            self.facts["roll"], action="flash", position="risky", effect=4, clock=self.facts["clock"]
        )

    def reset_clock(self) -> Reply:
        return self.post(self.facts["reset"])
