"""Fitting a sheet on two pages. As it grows, the type shrinks, then the summaries, then the notes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import ceil

LINE = 60
"""About how many characters fill a line of one column."""
_SIZES = {"roomy": 95, "snug": 135, "tiny": 245}
"""How many such lines of entries fit at each size of type, on the shorter paper."""
_SUMMARY_LENGTHS = (4000, 400, 240, 160, 100, 60, 0)
_LINES_KEPT_FOR_NOTES = 30
"""Summaries are cut to make this much room for notes, since the rules reference has them in full."""
_NOTE_LINE = 1.3
"""The room that a line of a note takes. The sizes allow for entries whose last line is seldom full."""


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
    are_notes_cut: bool = False


def clip(text: str, length: int) -> str:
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


def _room_for(note: str) -> int:
    return ceil(_NOTE_LINE * sum(1 + len(line) // LINE for line in note.splitlines()))


def _cut_note(note: str, room: int) -> str:
    """As much of its start as fits, with its line breaks."""
    if _room_for(note) <= room:
        return note
    lines_left = max(1, int(room / _NOTE_LINE))
    kept = []
    for line in note.splitlines():
        needs = 1 + len(line) // LINE
        if needs >= lines_left:
            kept.append(clip(line, lines_left * LINE - 1).removesuffix("…"))
            break
        kept.append(line)
        lines_left -= needs
    return "\n".join(kept) + "…"


def _share_room(notes: Mapping[str, str], room: int) -> dict[str, str]:
    """Each has an equal share, and what a short one leaves goes to the longer ones."""
    fitted = dict(notes)
    shortest_first = sorted(notes, key=lambda name: _room_for(notes[name]))
    for done, name in enumerate(shortest_first):
        fitted[name] = _cut_note(notes[name], room // (len(notes) - done))
        room -= _room_for(fitted[name])
    return fitted


def _with_summaries_cut(sections: Sections, room: int) -> tuple[Sections, bool]:
    """No more than they must be, and whether they were."""
    for length in _SUMMARY_LENGTHS:
        cut = {
            name: [replace(item, summary=clip(item.summary, length)) for item in merged(items)]
            for name, items in sections.items()
        }
        if _lines(cut) <= room:
            break
    return cut, length != _SUMMARY_LENGTHS[0]


def fit(sections: Sections, notes: Mapping[str, str] | None = None, other_lines: int = 0) -> Fitted:
    """`notes` become the section of that name. `other_lines` is the room taken by what cannot be cut."""
    whole = {name: text.strip() for name, text in (notes or {}).items() if text.strip()}
    most = _SIZES["tiny"] - other_lines
    kept_for_notes = min(sum(map(_room_for, whole.values())), _LINES_KEPT_FOR_NOTES)
    cut, is_shortened = _with_summaries_cut(sections, most - kept_for_notes)
    printed = _share_room(whole, max(most - _lines(cut), kept_for_notes))
    needed = _lines(cut) + other_lines + sum(map(_room_for, printed.values()))
    size = next((size for size, room in _SIZES.items() if needed <= room), "tiny")
    cut["notes"] = [Item(name, summary=text) for name, text in printed.items()]
    return Fitted(cut, size, is_shortened, are_notes_cut=printed != whole)
