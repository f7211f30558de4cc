"""The words of a long text, kept so that a search need not read the text.

A search looks for runs of characters that hold no space. Such a run is in a text only if it is in one of the
text's words, so an index that lists each word once finds exactly what the text would. It has a line for each
passage, with the words that first occur there, so it also tells which passage to quote.

Indexes are stored. A change to what they hold, or to `fold`, needs a migration that makes them again.
"""

from collections.abc import Iterable, Sequence

from campaigns.rules.markup import as_read, without_marks
from campaigns.rules.text import fold

PASSAGE = 1000
"""A passage runs to the first end of a line after this many characters."""


def _passages(text: str) -> list[str]:
    """No Markdown mark spans two lines, so `without_marks` can take a passage alone."""
    text = as_read(text)
    passages = []
    start = 0
    while (end := text.find("\n", start + PASSAGE)) >= 0:
        passages.append(text[start:end])
        start = end + 1
    return [*passages, text[start:]]


def _opening(facts: Iterable[str], first_passage: str) -> str:
    return " · ".join(each for each in [*facts, first_passage] if each)


def index_of(names: Iterable[str], facts: Iterable[str], text: str) -> str:
    """The short facts are read before the text. Names are found, and never quoted."""
    first, *others = _passages(text)
    readable = [without_marks(each) for each in [_opening(facts, first), *others]]
    seen: set[str] = set()
    lines = []
    for passage in [*readable, " ".join(names)]:
        new = set(fold(passage).split()) - seen
        seen |= new
        lines.append(" ".join(sorted(new)))
    return "\n".join(lines)


def excerpt(index: str, facts: Iterable[str], text: str, words: Sequence[str]) -> str:
    """The first passage that holds one of the folded words, with its neighbours, as it reads."""
    first, *others = _passages(text)
    passages = [_opening(facts, first), *others]
    lines = index.split("\n")[:-1]
    at = next((number for number, line in enumerate(lines) if any(word in line for word in words)), 0)
    return without_marks("\n".join(passages[max(0, at - 1) : at + 2]))
