"""What changed between two texts."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal

Piece = tuple[Literal["same", "removed", "added"], str]
_WORDS = re.compile(r"\w+\s*|\W")
MOST_COMPARISONS = 1_000_000


def differences(old: str, new: str) -> list[Piece]:
    """Line by line, and word by word within lines that changed."""
    pieces: list[Piece] = []
    for was, now in _stretches(old.splitlines(keepends=True), new.splitlines(keepends=True)):
        for removed, added in _word_by_word(was, now):
            if removed == added:
                pieces.append(("same", added))
            else:
                pieces.append(("removed", removed))
                pieces.append(("added", added))
    return [(change, text) for change, text in pieces if text]


def _word_by_word(was: str, now: str) -> list[tuple[str, str]]:
    old_words = _WORDS.findall(was)
    new_words = _WORDS.findall(now)
    # Comparing takes quadratic time, so a very long stretch is shown as replaced whole.
    if was == now or len(old_words) * len(new_words) > MOST_COMPARISONS:
        return [(was, now)]
    return list(_stretches(old_words, new_words))


def _stretches(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Both texts, cut into pairs of stretches that are either equal or replace each other."""
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        yield "".join(old[start:end]), "".join(new[new_start:new_end])
