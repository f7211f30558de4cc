"""A random table's rows, as people paste them."""

import re

# Such as "1. Rain", "(2) Frogs", "#3 - Fog" or "4-6: Sun".
_NUMBERED = re.compile(
    r"[(\[#]?(?P<first>[0-9]{1,4})"
    r"(?:\s*[-–—]\s*(?P<last>[0-9]{1,4})(?=[.):\]\s]))?"
    r"[.):\]]?(?:\s+[-–—:|])?\s+"
    r"(?P<text>\S.*)"
)
_BULLET = re.compile(r"^[-*•#]\s+")
_MOST_ROWS = 1000


def parse_rows(text: str) -> list[str]:
    """Numbers are dropped if every line has one, counting up from 1. A range such as 1-3 repeats its row."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    matches = [match for match in map(_NUMBERED.fullmatch, lines) if match]
    is_numbered = bool(lines) and len(matches) == len(lines) and int(matches[0]["first"]) == 1
    if not is_numbered:
        return [_BULLET.sub("", line) for line in lines]
    if all(match["first"] == "1" and not match["last"] for match in matches):
        # Markdown lists may number every item 1.
        return [match["text"] for match in matches]
    rows: list[str] = []
    for match in matches:
        first = _number(match["first"])
        last = _number(match["last"] or match["first"])
        if first != len(rows) + 1 or not first <= last <= _MOST_ROWS:
            raise ValueError(f"Row {len(rows) + 1} should come next, not “{match[0][:40]}”.")
        rows += [match["text"]] * (last - first + 1)
    return rows


def _number(digits: str) -> int:
    # On a percentile table, 00 is 100.
    return 100 if digits == "00" else int(digits)
