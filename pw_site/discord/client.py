"""One post to Discord, and what its answer means."""

import json
import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from django.conf import settings

from pw_site import __version__
from pw_site.discord import causes
from pw_site.discord.address import Address
from pw_site.discord.message import Message

if TYPE_CHECKING:
    import httpx

LONGEST_WAIT = 24 * 60 * 60
# Discord's codes for a message that a server's filters stopped. The next message may pass.
_FILTERED = (200000, 200001, 240000)


class Fate(Enum):
    POSTED = auto()
    REJECTED = auto()
    """This message will never be taken."""
    LIMITED = auto()
    FAILED = auto()
    BLOCKED = auto()
    """Refused on the way, as by a firewall, which may pass."""
    STOPPED = auto()
    """No message will be taken until a GM mends the cause."""


@dataclass(frozen=True)
class Answer:
    fate: Fate
    status: int = 0
    wait: float = 0
    is_global: bool = False
    cause: str = ""
    may_have_posted: bool = False
    """It failed, but perhaps only after Discord had taken the message."""


def _user_agent() -> str:
    """Discord may block a client that does not name a URL and a version in this form."""
    return f"DiscordBot ({settings.SITE_URL or 'http://localhost'}, {__version__}) pw-site"


def new_transport() -> "httpx.BaseTransport":
    # Imported late, since it takes megabytes and many sites never post.
    import httpx

    return httpx.HTTPTransport()


def post(transport: "httpx.BaseTransport", address: Address, message: Message) -> Answer:
    """Through a bare transport, since a client logs each URL. A transport follows no redirect either."""
    import httpx

    request = httpx.Request(
        "POST",
        address.url(settings.DISCORD_ORIGIN),
        content=json.dumps(message.payload()),
        headers={"Content-Type": "application/json", "User-Agent": _user_agent()},
        extensions={"timeout": httpx.Timeout(settings.DISCORD_TIMEOUT).as_dict()},
    )
    try:
        response = transport.handle_request(request)
        try:
            response.read()
        finally:
            response.close()
    except httpx.HTTPError as error:
        # Its text may quote the URL, so only its kind is used.
        never_sent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
        return Answer(Fate.FAILED, may_have_posted=not never_sent)
    return _meaning(response)


def _meaning(response: "httpx.Response") -> Answer:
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
    # A 408 is a timeout, which does not judge the message.
    if response.is_client_error and status != 408:
        return _refusal(status, _body(response).get("code"))
    # A gateway that gives up on Discord does not know what became of the message.
    return Answer(Fate.FAILED, status, may_have_posted=status in (502, 504))


def _refusal(status: int, code: object) -> Answer:
    if isinstance(code, int) and code in causes.BY_CODE:
        return Answer(Fate.STOPPED, status, cause=causes.BY_CODE[code])
    if status in (401, 404):
        return Answer(Fate.STOPPED, status, cause=causes.UNKNOWN_WEBHOOK)
    if status == 403 and code not in _FILTERED:
        return Answer(Fate.BLOCKED, status)
    return Answer(Fate.REJECTED, status)


def _body(response: "httpx.Response") -> dict[str, Any]:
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
