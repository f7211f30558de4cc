"""One post to Discord, and what its answer means."""

import json
import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import httpx
from django.conf import settings

from pw_site.discord.address import Address
from pw_site.discord.message import Message

LONGEST_WAIT = 24 * 60 * 60


class Fate(Enum):
    POSTED = auto()
    REJECTED = auto()
    """This message will never be taken."""
    LIMITED = auto()
    FAILED = auto()
    GONE = auto()


@dataclass(frozen=True)
class Answer:
    fate: Fate
    status: int = 0
    wait: float = 0
    is_global: bool = False


def post(transport: httpx.BaseTransport, address: Address, message: Message) -> Answer:
    """Through a bare transport, since a client logs each URL. A transport follows no redirect either."""
    request = httpx.Request(
        "POST",
        address.url(settings.DISCORD_ORIGIN),
        content=json.dumps(message.payload()),
        headers={"Content-Type": "application/json", "User-Agent": "pw-site"},
        extensions={"timeout": httpx.Timeout(settings.DISCORD_TIMEOUT).as_dict()},
    )
    try:
        response = transport.handle_request(request)
        try:
            response.read()
        finally:
            response.close()
    except httpx.HTTPError:
        # Its text may quote the URL.
        return Answer(Fate.FAILED)
    return _meaning(response)


def _meaning(response: httpx.Response) -> Answer:
    status = response.status_code
    headers = response.headers
    if response.is_success:
        if headers.get("X-RateLimit-Remaining") == "0":
            return Answer(Fate.POSTED, status, wait=_seconds(headers.get("X-RateLimit-Reset-After")))
        return Answer(Fate.POSTED, status)
    if status == 429:
        body = _body(response)
        wait = _seconds(body.get("retry_after")) or _seconds(headers.get("Retry-After"))
        # With no time named, the usual back-off after a failure sets one.
        fate = Fate.LIMITED if wait else Fate.FAILED
        return Answer(fate, status, wait, is_global=body.get("global") is True)
    if status in (401, 404):
        return Answer(Fate.GONE, status)
    # A 403 comes from a firewall on the way, and a 408 is a timeout: neither judges the message.
    if response.is_client_error and status not in (403, 408):
        return Answer(Fate.REJECTED, status)
    return Answer(Fate.FAILED, status)


def _body(response: httpx.Response) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _seconds(value: Any) -> float:
    try:
        seconds = float(value)
    except (TypeError, ValueError, OverflowError):
        return 0
    if not math.isfinite(seconds):
        return 0
    return min(max(seconds, 0), LONGEST_WAIT)
