"""Fitting a sheet on two pages. As it grows, first the type shrinks, and then the summaries."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

LINE = 60
"""About how many characters fill a line of one column."""
LONGEST_NOTE = 600
_SIZES = {"roomy": 95, "snug": 135, "tiny": 245}
"""How many such lines of entries fit at each size of type, on the shorter paper."""
_SUMMARY_LENGTHS = (4000, 400, 240, 160, 100, 60, 0)


@dataclass(frozen=True)
class Item:
    """An ability, a boon, a belief or the like, as it is printed."""

    name: str
    detail: str = ""
    summary: str = ""
    times: int = 1


Sections = dict[str, list[Item]]


@dataclass(frozen=True)
class Fitted:
    sections: Sections
    size: str = "roomy"
    is_shortened: bool = False


def clip(text: str, length: int = LONGEST_NOTE) -> str:
    """On one line, and cut between words where it can be."""
    text = " ".join(text.split())
    if len(text) <= length:
        return text
    if length == 0:
        return ""
    start = text[:length]
    whole_words, _, _ = start.rpartition(" ")
    return f"{whole_words or start}…"


def listed(*parts: str) -> str:
    """Those that are not empty, between commas."""
    return ", ".join(filter(None, parts))


def merged(items: Iterable[Item]) -> list[Item]:
    """What is held twice is printed once, and a summary is never repeated."""
    found = []
    printed_summaries = set()
    for item, times in Counter(items).items():
        summary = "" if item.summary in printed_summaries else item.summary
        found.append(replace(item, times=times, summary=summary))
        printed_summaries.add(item.summary)
    return found


def _lines(sections: Sections) -> int:
    return sum(
        1 + len(f"{item.name} {item.detail} {item.summary}") // LINE
        for items in sections.values()
        for item in items
    )


def fit(sections: Sections, other_lines: int = 0) -> Fitted:
    """`other_lines` is the room taken by what cannot be shortened."""
    for length in _SUMMARY_LENGTHS:
        cut = {
            name: [replace(item, summary=clip(item.summary, length)) for item in merged(items)]
            for name, items in sections.items()
        }
        is_shortened = length != _SUMMARY_LENGTHS[0]
        for size, room in _SIZES.items():
            if _lines(cut) + other_lines <= room:
                return Fitted(cut, size, is_shortened)
    return Fitted(cut, "tiny", is_shortened=True)
