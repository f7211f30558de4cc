"""A message within Discord's limits, in which people's text stays text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

CONTENT, EMBEDS, ALL_EMBEDS, TITLE, DESCRIPTION = 2000, 10, 6000, 256, 4096
ROSE = 0xA82F5C
# Also the colon of a link or an emoji, and what starts a list.
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:-]|(?<=[0-9])[.)](?!\S)|\+(?!\S)")


def plain(text: str) -> str:
    """Escaped, with a zero-width space that keeps an @ from reading as a mention."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def _units(text: str) -> bytes:
    # Counted in UTF-16, the stricter of the ways to count an emoji.
    return text.encode("utf-16-le", "replace")


def size(text: str) -> int:
    return len(_units(text)) // 2


def clip(text: str, limit: int) -> str:
    if size(text) <= limit:
        return text
    if limit < 1:
        return ""
    kept = _units(text)[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    is_mid_escape = (len(kept) - len(kept.rstrip("\\"))) % 2
    return f"{kept[:-1] if is_mid_escape else kept}…"


@dataclass(frozen=True)
class Card:
    title: str
    description: str = ""


@dataclass(frozen=True)
class Message:
    """Its texts are Markdown: whatever people wrote has been through `plain`."""

    content: str = ""
    cards: Sequence[Card] = ()

    def payload(self) -> dict[str, Any]:
        cards = self.cards[:EMBEDS]
        titles = [clip(card.title, TITLE) for card in cards]
        texts = _shared([card.description for card in cards], ALL_EMBEDS - sum(map(size, titles)))
        embeds = [
            {"title": title, "color": ROSE} | ({"description": text} if text else {})
            for title, text in zip(titles, texts, strict=True)
        ]
        return {"content": clip(self.content, CONTENT), "embeds": embeds, "allowed_mentions": {"parse": []}}


def _shared(texts: list[str], room: int) -> list[str]:
    """Short texts stay whole, and long ones split what is left."""
    fitted = list(texts)
    for done, place in enumerate(sorted(range(len(texts)), key=lambda place: size(texts[place]))):
        fitted[place] = clip(texts[place], min(DESCRIPTION, room // (len(texts) - done)))
        room -= size(fitted[place])
    return fitted
