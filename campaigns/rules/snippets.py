"""The part of a text that shows why a search found it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from campaigns.rules.text import fold

Marked = list[tuple[str, bool]]
"""Runs of text, each with whether it matched."""
LENGTH = 180
_LEAD_IN = 50
_fold_letter = lru_cache(maxsize=4096)(fold)


def _matched(text: str, words: Sequence[str]) -> list[bool]:
    """For each character. Folding changes lengths (ß is ss), so places are mapped back."""
    letters = [_fold_letter(each) for each in text]
    places = [place for place, letter in enumerate(letters) for _ in letter]
    folded, matched = "".join(letters), [False] * len(text)
    for word in words:
        at = folded.find(word)
        while at >= 0:
            end = at + len(word)
            # Up to the next letter, which takes in an accent that is written apart.
            stop = max(places[end - 1] + 1, places[end] if end < len(places) else len(text))
            matched[places[at] : stop] = [True] * (stop - places[at])
            at = folded.find(word, end)
    return matched


def snippet(text: str, words: Sequence[str], length: int = LENGTH) -> Marked:
    """Around the first of the folded words, or from the start if it has none."""
    text = " ".join(text.split())
    matched = _matched(text, words)
    first = matched.index(True) if True in matched else 0
    start = max(0, min(first - _LEAD_IN, len(text) - length))
    if start:
        start = text.find(" ", start, first) + 1 or start
    end = start + length
    if end < len(text):
        end = max(text.rfind(" ", end - 20, end), 0) or end
    runs = groupby(zip(text[start:end], matched[start:end], strict=True), key=lambda pair: pair[1])
    marked = [("".join(letter for letter, _ in run), is_match) for is_match, run in runs]
    return [("…", False)] * (start > 0) + marked + [("…", False)] * (end < len(text))
