"""A random table's rows, as people paste them."""

import re

_NUMBERED = re.compile(
    r"[(\[#]?([0-9]{1,4})(?:\s*[-–—]\s*([0-9]{1,4})(?=[.):\]\s]))?[.):\]]?(?:\s+[-–—:|])?\s+(\S.*)"
)
_BULLET = re.compile(r"[-*•#]\s+")
_MOST_ROWS = 1000


def parse_rows(text: str) -> list[str]:
    """Numbers are dropped if every line has one, counting up from 1. A range, such as 1-3, repeats its row."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    matches = [match for line in lines if (match := _NUMBERED.fullmatch(line))]
    if len(matches) < len(lines) or not matches or int(matches[0][1]) != 1:
        return [_BULLET.sub("", line, 1) if _BULLET.match(line) else line for line in lines]
    if all(match[1] == "1" and not match[2] for match in matches):
        # Markdown lists may number every item 1.
        return [match[3] for match in matches]
    rows: list[str] = []
    for match in matches:
        # On a percentile table, 00 is 100.
        first, last = (100 if each == "00" else int(each) for each in (match[1], match[2] or match[1]))
        if first != len(rows) + 1 or not first <= last <= _MOST_ROWS:
            raise ValueError(f"Row {len(rows) + 1} should come next, not “{match[0][:40]}”.")
        rows += [match[3]] * (last - first + 1)
    return rows
