"""Draws the parts of something, avoiding what the campaign holds and what was just shown."""

import random
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from campaigns.rules.text import fold_name
from catalogue.rules.book import Book
from catalogue.rules.references import Filler, Word, pieces
from play.inspiration.kinds import HIGHEST_NUMBER, Part, name_and_description

MOST_REMEMBERED = 200
"""Rows that the drawer has shown. Each takes four characters of its address."""
_MARK = 4
_TRIES = 8
_TELLING_LENGTH = 20
"""A shorter run of words could be in a text by chance."""


def _mark(row: str) -> str:
    return f"{zlib.crc32(row.encode()) % 16**_MARK:0{_MARK}x}"


class Seen:
    """The rows that were shown lately, oldest first, as short marks."""

    def __init__(self, packed: str = "") -> None:
        packed = packed[-MOST_REMEMBERED * _MARK :]
        self._marks = [packed[start : start + _MARK] for start in range(0, len(packed), _MARK)]

    def __str__(self) -> str:
        return "".join(self._marks[-MOST_REMEMBERED:])

    def add(self, row: str) -> None:
        mark = _mark(row)
        self._marks = [*(each for each in self._marks if each != mark), mark]

    def freshest(self, rows: Sequence[str]) -> list[str]:
        """Those never shown, or else the half that were shown longest ago."""
        order = {mark: place for place, mark in enumerate(self._marks)}
        unseen = [row for row in rows if _mark(row) not in order]
        if unseen:
            return unseen
        oldest_first = sorted(rows, key=lambda row: order[_mark(row)])
        return oldest_first[: max(1, len(rows) // 2)]


@dataclass(frozen=True)
class Held:
    """What a campaign has already."""

    names: frozenset[str] = frozenset()
    """Folded."""
    prose: str = ""

    def has(self, row: str) -> bool:
        name, _ = name_and_description(row)
        if fold_name(name) in self.names:
            return True
        # Whatever its references became, the words between them are as they were.
        wording = max((piece.text for piece in pieces(row) if not piece.is_reference), key=len, default="")
        return len(wording) >= _TELLING_LENGTH and wording in self.prose


@dataclass
class Drawing:
    book: Book
    public_meanings: Callable[[Word], Sequence[str]]
    secret_meanings: Callable[[Word], Sequence[str]]
    stats: Mapping[str, int]
    held: Held
    seen: Seen
    rng: random.Random
    problems: list[str] = field(default_factory=list)
    _names: set[str] = field(default_factory=set)
    """What the campaign's words have meant. It holds all of these, which is no reason to avoid them."""

    def part(self, part: Part, instead_of: str = "") -> str:
        if part.steps:
            return self._number(part, instead_of)
        for _ in range(_TRIES):
            words = self._words(part)
            if words != instead_of:
                break
        return words

    def _number(self, part: Part, instead_of: str) -> str:
        base = self.stats.get(part.stat, 0)
        numbers = [str(max(0, min(HIGHEST_NUMBER, base + step))) for step in part.steps]
        return self.rng.choice([each for each in numbers if each != instead_of] or numbers)

    def _words(self, part: Part) -> str:
        def meanings(word: Word) -> Sequence[str]:
            names = self.secret_meanings(word) if part.is_secret else self.public_meanings(word)
            self._names.update(names)
            return names

        filler = Filler(self.book, meanings, self._pick)
        words = filler.fill(part.row, part.longest)
        self.problems += [each for each in filler.problems if each not in self.problems]
        return " ".join(words.split())

    def _pick(self, rows: Sequence[str]) -> str:
        new = [row for row in rows if row in self._names or not self.held.has(row)]
        chosen = self.rng.choice(self.seen.freshest(new or rows))
        self.seen.add(chosen)
        return chosen
