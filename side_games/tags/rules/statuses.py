"""A status's six boxes, and how tags and statuses are written."""

import re
from collections.abc import Collection

BOXES = range(1, 7)
Marks = frozenset[int]
_STATUS = re.compile(r"(.*\S)-([1-6])")
_BRACKETED = re.compile(r"\(([^()]+)\)\.?$")


def tier(marks: Collection[int]) -> int:
    return max(marks, default=0)


def marked(marks: Marks, box: int) -> Marks:
    """A mark on a filled box moves to the next free one. With none free, it is lost."""
    free = [each for each in BOXES if each >= box and each not in marks]
    return marks.union(free[:1])


def reduced(marks: Marks, by: int) -> Marks:
    return frozenset(box - by for box in marks if box > by)


def packed(marks: Collection[int]) -> int:
    """As it is stored: one bit for each box, with box 1 the lowest."""
    return sum(1 << (box - 1) for box in marks)


def unpacked(number: int) -> Marks:
    return frozenset(box for box in BOXES if number >> (box - 1) & 1)


def read(text: str) -> tuple[str, int]:
    """`steady-2` is a name and a tier. Anything else is a tag, with tier 0."""
    found = _STATUS.fullmatch(text.strip())
    return (found[1], int(found[2])) if found else (text.strip(), 0)


def status_in(consequence: str) -> tuple[str, int]:
    """The status in brackets that ends a consequence, if one does."""
    found = _BRACKETED.search(consequence.strip())
    if found:
        name, level = read(found[1])
        if level:
            return name, level
    return "", 0
