"""The dice that a random table is rolled on.

A table's rows are always a list in which each is equally likely, so any of them can be drawn by its place.
On 2d6 that list has 36 rows, in the order of their totals: one for 2, two for 3, and so on.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

MOST_ROWS = 1000
D66 = "d66"
_SUM = re.compile(r"([2-9])d([2-9]|[1-9][0-9])")


class Band(NamedTuple):
    """A row as a printed table has it."""

    numbers: str
    text: str
    odds: str


@cache
def _results_of(dice: str) -> tuple[int, ...]:
    if dice == D66:
        return tuple(10 * tens + units for tens, units in product(range(1, 7), repeat=2))
    match = _SUM.fullmatch(dice)
    if not match or int(match[2]) ** int(match[1]) > MOST_ROWS:
        raise ValueError(
            f"A table cannot be rolled on {dice[:20]}. Use one die, d66, or a sum such as 2d6 "
            f"that can fall in at most {MOST_ROWS:,} ways."
        )
    faces = range(1, int(match[2]) + 1)
    return tuple(sorted(map(sum, product(faces, repeat=int(match[1])))))


def results(dice: str, rows: int = 0) -> Sequence[int]:
    """What the dice read, for each row. With no `dice` it is one die, with a side for each row."""
    return _results_of(dice) if dice else range(1, rows + 1)


def numbers_on(dice: str) -> list[int]:
    """Each result once."""
    return sorted(set(results(dice)))


def weighted(dice: str, texts: Sequence[str]) -> tuple[str, ...]:
    """The equally likely rows, from one text for each result."""
    text_of = dict(zip(numbers_on(dice), texts, strict=True))
    return tuple(text_of[result] for result in results(dice))


def place_of(dice: str, rows: int, result: int) -> int:
    """Which row, counted from 1, real dice have chosen."""
    possible = results(dice, rows)
    if result in possible:
        return possible.index(result) + 1
    if dice == D66:
        raise ValueError("That table is rolled on d66. Type both dice as one number, such as 35 for 3 and 5.")
    if dice:
        raise ValueError(
            f"That table is rolled on {dice}. Type the total, from {possible[0]} to {possible[-1]}."
        )
    raise ValueError(f"That table has {rows} rows.")


def bands(dice: str, rows: Sequence[str]) -> list[Band]:
    found = []
    numbered = zip(results(dice, len(rows)), rows, strict=True)
    for text, run in groupby(numbered, key=lambda pair: pair[1]):
        numbers = [number for number, _ in run]
        label = str(numbers[0])
        if numbers[-1] != numbers[0]:
            label += f"–{numbers[-1]}"
        found.append(Band(label, text, f"{len(numbers)} in {len(rows)}"))
    return found
