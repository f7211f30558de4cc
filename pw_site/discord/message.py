"""A message within Discord's limits, in which people's text stays text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

# Discord's limits. It calls a card an embed.
MOST_CARDS = 10
LONGEST_CONTENT = 2000
LONGEST_TITLE = 256
LONGEST_DESCRIPTION = 4096
LONGEST_OF_ALL_CARDS = 6000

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
    last_backslashes = len(kept) - len(kept.rstrip("\\"))
    if last_backslashes % 2 == 1:
        # The cut fell between a backslash and what it escapes.
        kept = kept[:-1]
    return f"{kept}…"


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
        cards = self.cards[:MOST_CARDS]
        titles = [clip(card.title, LONGEST_TITLE) for card in cards]
        room = LONGEST_OF_ALL_CARDS - sum(size(title) for title in titles)
        texts = _share_room([card.description for card in cards], room)
        embeds = []
        for title, text in zip(titles, texts, strict=True):
            embed = {"title": title, "color": ROSE}
            if text:
                embed["description"] = text
            embeds.append(embed)
        content = clip(self.content, LONGEST_CONTENT)
        return {"content": content, "embeds": embeds, "allowed_mentions": {"parse": []}}


def _share_room(texts: list[str], room: int) -> list[str]:
    """Short texts stay whole, and long ones split what is left."""
    fitted = list(texts)
    shortest_first = sorted(range(len(texts)), key=lambda place: size(texts[place]))
    for done, place in enumerate(shortest_first):
        fair_share = room // (len(texts) - done)
        fitted[place] = clip(texts[place], min(LONGEST_DESCRIPTION, fair_share))
        room -= size(fitted[place])
    return fitted
