"""A webhook's URL. Only its numbers and token are kept, so nothing typed can choose where a post goes."""

import re
from dataclasses import dataclass, field

_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v[0-9]{1,2})?/webhooks"
    r"/([0-9]{15,20})/([A-Za-z0-9_-]{20,128})/?(?:\?thread_id=([0-9]{15,20}))?"
)


@dataclass(frozen=True)
class Address:
    number: str
    token: str = field(repr=False)
    thread: str = ""

    def url(self, origin: str) -> str:
        # Without `wait`, Discord answers before it knows whether the message was saved.
        query = f"wait=true&thread_id={self.thread}" if self.thread else "wait=true"
        # A path with no version means the deprecated v6, whose waits may be in milliseconds.
        return f"{origin}/api/v10/webhooks/{self.number}/{self.token}?{query}"


def parse_address(text: str) -> Address:
    found = _WEBHOOK.fullmatch(text)
    if found is None:
        raise ValueError(
            "That is not a Discord webhook URL. One starts with https://discord.com/api/webhooks/."
        )
    return Address(*found.groups(""))
