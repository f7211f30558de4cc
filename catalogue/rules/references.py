"""What a random table's row can refer to: another table, as `{table/slug}`, or a word of the campaign."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum

from catalogue.rules.book import Book
from catalogue.rules.entries import Rule

INSPIRATION = "table/inspire-"
"""How the keys of the tables behind Inspire me begin."""
DEEPEST = 5
"""Tables within tables."""
MOST_REFERENCES = 50
"""Filled in for one row."""
LONGEST = 2000
"""Characters in a row once it is filled in."""
GAP = "something"
"""Stands for a reference that cannot be filled in."""


class Word(Enum):
    """Each has a space in it, so that it is never taken for a row's effect."""

    KINGDOM = "the kingdom"
    PATRON = "the patron"
    RIVAL = "the rival"
    ENEMY = "the enemy"
    SUBJECTS = "the subjects"
    FACTION = "a faction"
    NEIGHBOUR = "a neighbour"
    PRINCESS = "a princess"
    PERSON = "a person"
    PLACE = "a place"
    TROUBLE = "a trouble"


_WORDS = "|".join(word.value for word in Word)
_REFERENCE = re.compile(rf"\{{(table/[a-z0-9-]{{1,60}}|{_WORDS})\}}", re.IGNORECASE | re.ASCII)
_SENTENCE_ENDS = re.compile(r"(^|[.!?:]\s+)[“\"]?$")
_SMALL_FIRST_WORD = re.compile(r"(A|An|The|To) ")
_ENDS_WITH_A = re.compile(r"\b[Aa] $")
_TAKES_AN = re.compile(r"(?!uni|use|eu|one\b)[aeiou]|hour|honest|heir", re.IGNORECASE)


def is_for_inspiration(rule: Rule) -> bool:
    return rule.key.startswith(INSPIRATION)


@dataclass(frozen=True)
class Piece:
    """Plain text, or what was between a reference's braces."""

    text: str
    is_reference: bool = False

    @property
    def is_table(self) -> bool:
        return self.is_reference and self.text.startswith("table/")


def pieces(row: str) -> Iterator[Piece]:
    """Braces around anything else are plain text."""
    for place, text in enumerate(_REFERENCE.split(row)):
        if place % 2:
            yield Piece(text.lower(), is_reference=True)
        elif text:
            yield Piece(text)


def tables_named(rule: Rule) -> set[str]:
    return {piece.text for row in rule.details.rows for piece in pieces(row) if piece.is_table}


def shortened(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    return text[: longest - 1].rstrip() + "…"


def _continued(before: str, filling: str) -> str:
    """The text so far and a filling, with the capital and the article that the join needs."""
    if _SENTENCE_ENDS.search(before):
        return before + filling[:1].upper() + filling[1:]
    if _SMALL_FIRST_WORD.match(filling):
        filling = filling[0].lower() + filling[1:]
    if _ENDS_WITH_A.search(before) and _TAKES_AN.match(filling):
        before = before.removesuffix(" ") + "n "
    return before + filling


@dataclass
class Filler:
    """Fills in one row. A row that it draws on the way loses its effect."""

    book: Book
    meanings: Callable[[Word], Sequence[str]]
    """What a word can stand for. There is always something."""
    pick: Callable[[Sequence[str]], str]
    problems: list[str] = field(default_factory=list)
    """Why anything was left as a gap or cut short, in sentences for a GM."""
    _used: list[str] = field(default_factory=list)

    def fill(self, row: str, longest: int = LONGEST) -> str:
        text = self._filled(row, depth=0)
        if len(text) > longest:
            self._note(f"A row came to more than {longest:,} characters, and was cut short.")
        return shortened(text, longest)

    def _filled(self, row: str, depth: int) -> str:
        text = ""
        for piece in pieces(row):
            if len(text) > LONGEST:
                break
            if not piece.is_reference:
                text += piece.text
            elif depth and not text:
                # Only the outer row knows whether a sentence begins here.
                text = self._filling(piece, depth)
            else:
                text = _continued(text, self._filling(piece, depth))
        return text

    def _filling(self, piece: Piece, depth: int) -> str:
        if len(self._used) >= MOST_REFERENCES:
            self._note(f"One row can fill in at most {MOST_REFERENCES} references.")
            return GAP
        if not piece.is_table:
            # A name is never searched for references, whatever braces it has.
            return self._one_of(self.meanings(Word(piece.text)))
        table = self.book[piece.text]
        if table.retired:
            self._note(f"The table {piece.text.removeprefix('table/')} is missing or retired.")
            return GAP
        if depth >= DEEPEST:
            self._note(f"Tables can refer to each other only {DEEPEST} deep, and {table.name} goes further.")
            return GAP
        row = self._one_of([row.text for row in self.book.rows(table.slug)])
        return self._filled(row, depth + 1) or GAP

    def _one_of(self, choices: Sequence[str]) -> str:
        """Two references to one table, or to one word, give different things if they can."""
        chosen = self.pick([each for each in choices if each not in self._used] or choices)
        self._used.append(chosen)
        return chosen

    def _note(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
