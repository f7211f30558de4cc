"""The part of a text that shows why a search found it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from campaigns.rules.text import fold

Marked = list[tuple[str, bool]]
"""Runs of text, each with whether it matched."""
LENGTH = 180
_LEAD_IN = 50
"""How many characters are shown before the first match."""
_LONGEST_WORD = 20
"""How far back the end may move, so as not to cut a word."""
_STRIDE = 200
_fold_letter = lru_cache(maxsize=4096)(fold)


def _matched(text: str, words: Sequence[str]) -> list[bool]:
    """For each character. Folding changes lengths (ß is ss), so places are mapped back."""
    letters = [_fold_letter(each) for each in text]
    # For each place in the folded text, the place in `text` that it came from.
    places = [place for place, letter in enumerate(letters) for _ in letter]
    folded = "".join(letters)
    matched = [False] * len(text)
    for word in words:
        at = folded.find(word)
        while at >= 0:
            end = at + len(word)
            # Up to the next letter, which takes in an accent that is written apart.
            next_letter = places[end] if end < len(places) else len(text)
            stop = max(places[end - 1] + 1, next_letter)
            for place in range(places[at], stop):
                matched[place] = True
            at = folded.find(word, end)
    return matched


def _near_first_match(text: str, words: Sequence[str], length: int) -> str:
    """More than the snippet will show on either side, since `_matched` is too slow for a long text."""
    # Twice as long, in case its accents are written apart.
    longest = 2 * max(map(len, words), default=0)
    near = 0
    for at in range(0, len(text), _STRIDE):
        folded = fold(text[at : at + _STRIDE + longest])
        if any(word in folded for word in words):
            near = at
            break
    margin = length + _STRIDE + longest
    return text[max(0, near - margin) : near + _STRIDE + margin]


def snippet(text: str, words: Sequence[str], length: int = LENGTH) -> Marked:
    """Around the first of the folded words, or from the start if it has none."""
    text = _near_first_match(" ".join(text.split()), words, length)
    matched = _matched(text, words)
    first = matched.index(True) if True in matched else 0
    start, end = _window(text, first, length)
    marked: Marked = []
    if start > 0:
        marked.append(("…", False))
    for is_match, places in groupby(range(start, end), key=lambda place: matched[place]):
        marked.append(("".join(text[place] for place in places), is_match))
    if end < len(text):
        marked.append(("…", False))
    return marked


def _window(text: str, first_match: int, length: int) -> tuple[int, int]:
    """Where the snippet starts and ends. Each falls between words, if a space is near."""
    start = max(0, min(first_match - _LEAD_IN, len(text) - length))
    if start > 0:
        space = text.find(" ", start, first_match)
        if space >= 0:
            start = space + 1
    end = start + length
    if end >= len(text):
        return start, len(text)
    space = text.rfind(" ", end - _LONGEST_WORD, end)
    if space > 0:
        end = space
    return start, end
