"""CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
from collections.abc import Iterable

BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel does not read the file as UTF-8."""

# Where the list separator is a semicolon, Excel also starts a cell after one, and after a line break.
_FORMULA = re.compile(r"(^|[;\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def as_text(cell: object) -> str:
    """An apostrophe before whatever would start a formula. Everything else stays as it is."""
    return _FORMULA.sub(r"\1'", str(cell))


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(map(as_text, row) for row in rows)
    return out.getvalue()
