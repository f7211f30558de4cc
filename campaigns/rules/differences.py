"""What changed between two texts."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal

Piece = tuple[Literal["same", "removed", "added"], str]
_WORDS = re.compile(r"\w+\s*|\W")
_MOST_COMPARISONS = 1_000_000


def differences(old: str, new: str) -> list[Piece]:
    """Line by line, and word by word within lines that changed."""
    pieces: list[Piece] = []
    for was, now in _stretches(old.splitlines(keepends=True), new.splitlines(keepends=True)):
        before, after = _WORDS.findall(was), _WORDS.findall(now)
        by_word = was != now and len(before) * len(after) <= _MOST_COMPARISONS
        for gone, come in _stretches(before, after) if by_word else [(was, now)]:
            pieces += [("same", gone)] if gone == come else [("removed", gone), ("added", come)]
    return [piece for piece in pieces if piece[1]]


def _stretches(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        yield "".join(old[start:end]), "".join(new[new_start:new_end])
