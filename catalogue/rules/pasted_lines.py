"""The lines of a pasted table, each with the number that it starts with, whatever it was copied from."""

import csv
import re
from dataclasses import dataclass

_RANGE = r"(?P<first>[0-9]{1,4})(?:(?:\s?[-‐‑–—−]\s?|\sto\s)(?P<last>[0-9]{1,4}))?(?P<more>\+)?"
# Such as "1. Rain", "(2) Frogs", "#3 - Fog", "4-6: Sun", "7.Hail" or only "01-02".
_NUMBERED = re.compile(
    rf"[(\[#]?{_RANGE}"
    r"(?:(?P<mark>[.):\]]+(?:\s+|$|(?=[^\W\d]))|\s+[-–—:|=]\s+|\s*\t\s*|$)|\s+)"
    r"(?P<text>.*)"
)
# A spreadsheet may write 1 as 1.0, and Markdown may make it bold.
_NUMBER_CELL = re.compile(rf"[*_']*{_RANGE}(?:[.,]0+|[.)])?[*_]*")
# Such as "1,000 bees", or a row whose own text starts with a comma.
_NO_CELL = re.compile(rf"[0-9]{{1,3}},[0-9]{{3}}\s|{_RANGE}\. ")
_BULLET = re.compile(r"[-*•◦▪#]\s+")
_BAR = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:]*-[-\s|:]*")
_FENCE = re.compile(r"```\w*\s*")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")
DICE = re.compile(
    r"(?<![\w.])(?P<count>[0-9]?)d(?P<sides>[0-9]{1,4}\b|%)(?P<plus>\s?[+−-]\s?[0-9]+\b)?", re.I
)


@dataclass(frozen=True)
class Line:
    place: int
    """In what was pasted, counted from 1."""
    whole: str
    text: str
    """Without its number."""
    first: int | None = None
    last: int = 0
    is_open_ended: bool = False
    is_marked: bool = False
    """Whether its number is set apart as a row's would be. That of "3 geese" is not."""

    def __str__(self) -> str:
        return f"“{self.whole[:40]}” (line {self.place})"


@dataclass(frozen=True)
class Pasted:
    lines: list[Line]
    has_columns: bool = False


def split_lines(text: str) -> Pasted:
    raw = _INVISIBLE.sub("", text).replace("\u00a0", " ").splitlines()
    # A chat puts a fence around what it quotes.
    raw = ["" if _FENCE.fullmatch(line) else line for line in raw]
    filled = [(place, line.strip()) for place, line in enumerate(raw, 1) if line.strip()]
    if any("|" in line and _RULE.fullmatch(line) for _, line in filled) or _all_start_with_a_bar(filled):
        return Pasted(_from_cells(_markdown_cells(filled)), has_columns=True)
    for delimiter in "\t,;":
        if _has_columns(filled, delimiter):
            return Pasted(_from_cells(_spreadsheet_cells(raw, delimiter)), has_columns=True)
    return Pasted([_plain_line(place, line) for place, line in filled])


def _all_start_with_a_bar(filled: list[tuple[int, str]]) -> bool:
    return bool(filled) and all(line.startswith("|") for _, line in filled)


def _numbered(place: int, whole: str, text: str, match: re.Match[str], is_marked: bool) -> Line:
    # On a percentile table, 00 is 100.
    last = match["last"] or match["first"]
    return Line(
        place,
        whole,
        text,
        first=int(match["first"]),
        last=100 if match["last"] == "00" else int(last),
        is_open_ended=bool(match["more"]),
        is_marked=is_marked,
    )


def _plain_line(place: int, line: str) -> Line:
    bullet = _BULLET.match(line)
    if bullet:
        return Line(place, line[bullet.end() :], line[bullet.end() :])
    match = _NUMBERED.fullmatch(line)
    if not match:
        return Line(place, line, line)
    is_marked = match["mark"] is not None or match["first"].startswith("0")
    return _numbered(place, line, match["text"], match, is_marked)


def _has_columns(filled: list[tuple[int, str]], delimiter: str) -> bool:
    """Whether cells that hold only a number outnumber the lines that start with one in another way."""
    column = -1 if filled and _ends_with_dice(filled[0][1], delimiter) else 0
    in_cells = 0
    otherwise = 0
    for _, line in filled:
        cells = [cell.strip('" ') for cell in line.lstrip(delimiter).split(delimiter)]
        if len(cells) > 1 and _NUMBER_CELL.fullmatch(cells[column]) and not _NO_CELL.match(line):
            in_cells += 1
        elif _NUMBERED.fullmatch(line):
            otherwise += 1
    return in_cells > otherwise and (in_cells > 1 or len(filled) <= 2)


def _ends_with_dice(header: str, delimiter: str) -> bool:
    cells = [cell.strip('" ') for cell in header.split(delimiter)]
    return not DICE.search(cells[0]) and not _NUMBERED.fullmatch(header) and bool(DICE.fullmatch(cells[-1]))


def _markdown_cells(filled: list[tuple[int, str]]) -> list[tuple[int, list[str]]]:
    rows: list[tuple[int, list[str]]] = []
    for place, line in filled:
        if not _RULE.fullmatch(line):
            cells = [re.sub(r"<br ?/?>", " ", cell).replace("\\|", "|") for cell in _BAR.split(line)]
            rows.append((place, cells))
        elif rows and not any(_NUMBER_CELL.fullmatch(cell.strip()) for cell in rows[-1][1]):
            # Above the rule are the columns' names. Only the dice among them matter.
            header_place, header = rows.pop()
            rows.append((header_place, [cell for cell in header if DICE.search(cell)]))
    return rows


def _spreadsheet_cells(raw: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    """A quoted cell may run over several lines. Between tabs, quotes may be only speech."""
    lines = [f"{line.rstrip()}\n" for line in raw]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        if delimiter != "\t":
            raise ValueError(
                f"A quotation mark is out of place, at or before line {reader.line_num}."
            ) from None
        rows = [(place, line.split("\t")) for place, line in enumerate(raw, 1)]
    return rows


def _from_cells(rows: list[tuple[int, list[str]]]) -> list[Line]:
    tidy = [(place, [" ".join(cell.split()) for cell in cells if cell.strip()]) for place, cells in rows]
    tidy = [(place, cells) for place, cells in tidy if cells]
    if tidy and len(tidy[0][1]) > 1 and DICE.fullmatch(tidy[0][1][-1]) and not DICE.search(tidy[0][1][0]):
        # The numbers are in the last column.
        tidy = [(place, [cells[-1], *cells[:-1]]) for place, cells in tidy]
    return [_line_of_cells(place, cells) for place, cells in _unfolded(tidy)]


def _unfolded(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """A table that is printed as two halves, side by side, with its second half put under its first."""
    numbered = [cells for _, cells in rows if _NUMBER_CELL.fullmatch(cells[0])]
    right = [
        (place, cells[2:]) for place, cells in rows if len(cells) == 4 and _NUMBER_CELL.fullmatch(cells[0])
    ]
    if not right or len(right) < len(numbered) - 1:
        return rows
    starts = [_line_of_cells(*row).first or 0 for row in right]
    end_of_left = _line_of_cells(0, numbered[-1]).last
    # On d66, the second half starts at 41 and the first ends at 36.
    if starts[0] - end_of_left not in (1, 5) or starts != sorted(set(starts)):
        return rows
    return [(place, cells[:2]) for place, cells in rows] + right


def _line_of_cells(place: int, cells: list[str]) -> Line:
    whole = ", ".join(cells)
    match = _NUMBER_CELL.fullmatch(cells[0])
    if match:
        return _numbered(place, whole, ", ".join(cells[1:]), match, is_marked=True)
    return Line(place, whole, whole)
