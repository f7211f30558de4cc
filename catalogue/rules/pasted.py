"""A random table's rows, as people paste them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from catalogue.rules.pasted_lines import DICE, Line, split_lines
from catalogue.rules.table_dice import D66, MOST_ROWS, bands, numbers_on, weighted

_DICE_BY_SPAN = {(2, 12): "2d6", (3, 18): "3d6"}
_TO_KEEP_NUMBERS = "If the numbers are part of the rows, start each line with a dash and a space."


@dataclass(frozen=True)
class PastedTable:
    rows: tuple[str, ...]
    """Each is equally likely."""
    dice: str = ""
    """Empty for one die."""
    notes: tuple[str, ...] = ()
    """What was left out, joined or guessed. A plainly written table has none."""


@dataclass(frozen=True)
class _Dice:
    """What a heading says that the table is rolled on."""

    name: str
    numbers: Sequence[int]
    is_one_die: bool


def write_table(rows: Sequence[str], dice: str = "") -> str:
    """Text that `read_table` reads as the same table."""
    lines = [f"{band.numbers}. {' '.join(band.text.splitlines())}" for band in bands(dice, rows)]
    return "\n".join([dice, *lines] if dice else lines)


def read_table(text: str) -> PastedTable:
    """Raises a `ValueError` that names the line, where the numbers do not make a whole table."""
    pasted = split_lines(text)
    lines = pasted.lines
    numbered = [line for line in lines if line.first is not None]
    heading = lines[: lines.index(numbered[0])] if numbered else []
    if numbered and (pasted.has_columns or _numbers_are_of_rows(lines, numbered, heading)):
        table = _numbered_table(heading, lines[len(heading) :], pasted.has_columns)
    else:
        table = _unnumbered_table(lines, numbered)
    if pasted.has_columns and any("," in row for row in table.rows):
        table = replace(table, notes=(*table.notes, "Where a row has several cells, commas join them."))
    return table


def _numbers_are_of_rows(lines: list[Line], numbered: list[Line], heading: list[Line]) -> bool:
    """As against "3 geese", where the number belongs to the text."""
    start = numbered[0].first
    if len(numbered) == len(lines) and start == 1:
        is_a_run = all(b.first in (a.last + 1, 1) for a, b in pairwise(numbered))
        if is_a_run:
            return True
    if any(DICE.fullmatch(line.whole) for line in heading):
        return True
    # A count is followed by a small letter, and a row's number by a mark or a capital.
    like_rows = [line for line in numbered if line.is_marked or not line.text[:1].islower()]
    steps = sum(b.first == a.last + 1 for a, b in pairwise(numbered))
    if any(DICE.search(line.whole) for line in heading) and start in (1, 2, 3, 11) and steps:
        return True
    if len(numbered) == len(lines) and len(lines) > 2:
        # One slip in a long run is a mistake to name, not a list of counts.
        span = (numbered[0].first, numbered[-1].last)
        if steps >= len(lines) * 2 / 3 and (start in (1, 11) or span in _DICE_BY_SPAN):
            return True
    if len(like_rows) < 2:
        return False
    if len(like_rows) == len(lines) and (start == 1 or len(lines) > 3):
        return True
    return steps > 0 or all(line.is_marked for line in like_rows)


def _dice_in(heading: Sequence[Line]) -> _Dice | None:
    """The last line that names dice counts, since a title may mention others."""
    for line in reversed(heading):
        match = DICE.search(line.whole)
        if not match:
            continue
        if match["plus"]:
            raise ValueError(f"Nothing can be added to a table's dice, as in {line}. Number it without that.")
        sides = 100 if match["sides"] == "%" else int(match["sides"])
        if match["count"] not in ("", "1"):
            name = f"{match['count']}d{sides}"
            return _Dice(name, numbers_on(name), is_one_die=False)
        if sides == 66:
            return _Dice(D66, numbers_on(D66), is_one_die=False)
        return _Dice(f"d{sides}", range(1, sides + 1), is_one_die=True) if sides else None
    return None


def _left_out(heading: Sequence[Line]) -> list[str]:
    words = [line.whole for line in heading if not DICE.fullmatch(line.whole)]
    return [f"Left out as a heading: {' / '.join(words)}"] if words else []


def _unnumbered_table(lines: list[Line], numbered: list[Line]) -> PastedTable:
    texts = tuple(line.whole for line in lines)
    # A list that is copied from a web page loses its numbers, and keeps its heading.
    for size in (1, 2):
        heading = lines[:size]
        if len(lines) <= size or not DICE.match(heading[-1].whole):
            continue
        is_only_dice = DICE.fullmatch(heading[-1].whole)
        try:
            dice = _dice_in(heading)
        except ValueError:
            if is_only_dice:
                raise
            # Such as "3d20 bees", which is a row.
            continue
        if dice and len(dice.numbers) == len(texts) - size:
            return _table_on(dice, texts[size:], [f"Left out as a heading: {' / '.join(texts[:size])}"])
        if dice and is_only_dice and size == 1:
            raise ValueError(
                f"A {dice.name} table has {len(dice.numbers)} results, and this has {len(texts) - size} "
                "lines with no numbers. Number the rows, or take the dice off the first line."
            )
    if len(numbered) * 2 > len(lines) or any(b.first == a.last + 1 for a, b in pairwise(numbered)):
        note = "Numbers are kept as part of their rows. To number the rows, write 1. and 2. with full stops."
        return PastedTable(texts, notes=(note,))
    if lines and DICE.match(texts[0]):
        return PastedTable(texts, notes=(f"{lines[0]} is kept as a row. If it is a heading, remove it.",))
    return PastedTable(texts)


def _numbered_table(heading: list[Line], lines: list[Line], has_columns: bool) -> PastedTable:
    notes = _left_out(heading)
    rows = _whole_rows(heading, lines, has_columns, notes)
    if len(rows) > 1 and all((row.first, row.last) == (1, 1) for row in rows):
        # Markdown lists may number every item 1.
        rows = [replace(row, first=number, last=number) for number, row in enumerate(rows, 1)]
    _refuse_two_halves(rows)
    dice = _dice_in(heading) or _dice_by_numbers(rows)
    if rows[0].first == 0 and (dice is None or dice.is_one_die):
        return _table_from_zero(rows, notes)
    texts = _text_for_each(rows, dice.numbers if dice else range(1, MOST_ROWS + 1), dice)
    if dice and len(texts) < len(dice.numbers):
        raise ValueError(
            f"A {dice.name} table runs to {dice.numbers[-1]}, and this one stops at {rows[-1]}. "
            "Add the other rows, or name the dice that it is rolled on in its first line."
        )
    return _table_on(dice, texts, notes)


def _table_on(dice: _Dice | None, texts: Sequence[str], notes: list[str]) -> PastedTable:
    if dice is None or dice.is_one_die:
        return PastedTable(tuple(texts), notes=tuple(notes))
    how = "one die for the tens and one for the units" if dice.name == D66 else "added together"
    return PastedTable(weighted(dice.name, texts), dice.name, (f"Rolled on {dice.name}, {how}.", *notes))


def _whole_rows(heading: list[Line], lines: list[Line], has_columns: bool, notes: list[str]) -> list[Line]:
    """A line with no number carries on the row above it. `notes` is told of each."""
    headings = {line.whole for line in heading}
    starts: list[Line] = []
    parts: list[list[str]] = []
    for line in lines:
        if line.first is not None:
            starts.append(line)
            parts.append([line.text] if line.text else [])
        elif line.whole in headings:
            notes.append(f"Left out as a repeated heading: {line}")
        elif has_columns:
            raise ValueError(
                f"{line} has no number in its first cell. Give it one, or remove it. "
                "If a spreadsheet has turned a range such as 1-5 into a date, format that column as text."
            )
        else:
            if parts[-1]:
                notes.append(f"Joined to the row above it: {line}")
            parts[-1].append(line.text)
    for start, texts in zip(starts, parts, strict=True):
        if not texts:
            raise ValueError(f"{start} has a number and no text. Fill it in, or remove it.")
    return [replace(start, text=" ".join(texts)) for start, texts in zip(starts, parts, strict=True)]


def _refuse_two_halves(rows: list[Line]) -> None:
    """A PDF's two columns are copied as "1 A kite 4 A drum", "2 A kettle 5 A fan"."""
    if len(rows) < 2:
        return
    for number, row in enumerate(rows, rows[-1].last + 1):
        if not re.search(rf"\S\s{number}[.)]?\s+[A-Z]", row.text):
            return
    raise ValueError(f"{rows[0]} seems to hold two rows, side by side. Put each row on a line of its own.")


def _dice_by_numbers(rows: list[Line]) -> _Dice | None:
    first = rows[0].first or 0
    name = D66 if first == 11 else _DICE_BY_SPAN.get((first, rows[-1].last))
    if name:
        return _Dice(name, numbers_on(name), is_one_die=False)
    if first > 1:
        raise ValueError(
            f"The first row is {rows[0]}. Start at 1, or name the dice in a first line, such as 2d8. "
            + _TO_KEEP_NUMBERS
        )
    return None


def _table_from_zero(rows: list[Line], notes: list[str]) -> PastedTable:
    texts = _text_for_each(rows, range(MOST_ROWS), None)
    if len(texts) not in (10, 100):
        raise ValueError(f"The first row is {rows[0]}. Start at 1, unless it runs from 0 to 9 or 00 to 99.")
    note = f"The row for 0 comes last, as {len(texts)}."
    return PastedTable((*texts[1:], texts[0]), notes=(*notes, note))


def _text_for_each(rows: list[Line], numbers: Sequence[int], dice: _Dice | None) -> list[str]:
    """For each of `numbers` in turn, as far as the rows go."""
    texts: list[str] = []
    limit = f"A {dice.name} table" if dice else "A table"
    for row in rows:
        if len(texts) == len(numbers):
            raise ValueError(f"{limit} ends at {numbers[-1]}, so there is no room for {row}.")
        expected = numbers[len(texts)]
        first = row.first
        last = row.last
        # A ten-sided die shows 0 for 10, and two of them 00 for 100.
        if first == 0 and expected in (10, 100):
            first = last = expected
        if last == 0 and 0 < expected <= 10:
            last = 10
        if row.is_open_ended and dice:
            last = numbers[-1]
        if first != expected:
            raise ValueError(
                f"Row {expected} should come next, not {row}. "
                f"If that line carries on the row above it, join the two. {_TO_KEEP_NUMBERS}"
            )
        if last < expected or last not in numbers:
            raise ValueError(f"{limit} cannot have the range in {row}.")
        texts += [row.text] * (numbers.index(last) + 1 - len(texts))
    return texts
