"""The JSON that both kinds of file are written in."""

import json
import math
from collections import Counter
from typing import Any

from pw_site.archives.limits import MEGABYTE, NESTING, BadFile, Limits

CAMPAIGN = "pw-campaign"
PRINCESS = "pw-princess"
VERSION = 1
"""Raise this when a field is renamed or redefined, convert older files in `read`, and add a sample."""
NEWER = "It may come from a newer release: upgrade this site, and try again."
TOO_DEEP = f"nests more than {NESTING} levels deep"
IS_A = {
    CAMPAIGN: "This is a campaign archive. Import it from Your campaigns.",
    PRINCESS: "This is a princess file. Import it from a campaign's list of princesses.",
}
_NAMES = {CAMPAIGN: "campaign archive", PRINCESS: "princess file"}
_PARTS = {CAMPAIGN: "campaign", PRINCESS: "princess"}

Record = dict[str, Any]
Tables = dict[str, list[Record]]


def _line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _listed(records: list[Record]) -> str:
    return "[\n" + ",\n".join(map(_line, records)) + "\n]"


def write(kind: str, head: Record, tables: Tables, rules: list[Record]) -> bytes:
    """One row to a line, so that two files can be compared."""
    written = ",\n".join(f'"{label}": {_listed(rows)}' for label, rows in sorted(tables.items()) if rows)
    return (
        f'{{"format": "{kind}", "version": {VERSION},\n"{_PARTS[kind]}": {_line(head)},\n'
        f'"tables": {{\n{written}\n}},\n"rules": {_listed(rules)}}}\n'
    ).encode()


def read(kind: str, data: bytes, limits: Limits) -> tuple[Record, Tables, list[Record]]:
    """The parts that `write` took. What is inside each record is still unchecked."""
    document = _parse(kind, data, limits)
    found = document.get("format") if isinstance(document, dict) else None
    if found != kind:
        if isinstance(document, dict) and "entries" in document:
            raise BadFile("This is a rule pack. Import it from a campaign's Homebrew page.")
        raise BadFile(IS_A.get(str(found), f"This is not a {_NAMES[kind]}."))
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise BadFile("The file is damaged: it does not say which version it is.")
    if version > VERSION:
        raise BadFile(
            f"This file is newer than this site: it is version {version}, and the site reads up to "
            f"{VERSION}. Upgrade the site, and try again."
        )
    stray = sorted(document.keys() - {"format", "version", _PARTS[kind], "tables", "rules"})
    if stray:
        raise BadFile(f"This site does not know the part {stray[0][:40]!r}. {NEWER}")
    head = document.get(_PARTS[kind])
    tables = document.get("tables")
    rules = document.get("rules", [])
    if not (isinstance(head, dict) and isinstance(tables, dict)):
        raise BadFile(f"The file is damaged: it needs both `{_PARTS[kind]}` and `tables`.")
    lists = [("rules", rules), *tables.items()]
    for name, rows in lists:
        if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
            raise BadFile(f"The file is damaged: {name[:60]!r} should be a list of rows.")
    if sum(len(rows) for _, rows in lists) > limits.rows:
        raise BadFile(f"A {_NAMES[kind]} holds at most {limits.rows:,} rows.")
    return head, tables, rules


def _parse(kind: str, data: bytes, limits: Limits) -> Any:
    if len(data) > limits.data_megabytes * MEGABYTE:
        raise BadFile(f"A {_NAMES[kind]} holds at most {limits.data_megabytes} MB of data.")
    # Counted before parsing: every value but the outermost follows one of these.
    if sum(map(data.count, (b",", b"[", b"{"))) > limits.values:
        raise BadFile(f"A {_NAMES[kind]} holds at most {limits.values:,} values.")
    try:
        return json.loads(data, object_pairs_hook=_no_repeats, parse_float=_number, parse_constant=_number)
    except json.JSONDecodeError as error:
        raise BadFile(
            f"The file is damaged, or is not a {_NAMES[kind]}: line {error.lineno} is not valid JSON "
            f"({error.msg})."
        ) from None
    except UnicodeDecodeError:
        raise BadFile(f"This is not UTF-8 text. If it is a {_NAMES[kind]}, save it as UTF-8.") from None
    except RecursionError:
        raise BadFile(f"The file {TOO_DEEP}.") from None
    except ValueError:
        raise BadFile("The file is damaged: it holds a number that is out of range.") from None


def _number(text: str) -> float:
    """Some editors write 3 as 3.0."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return int(number) if number.is_integer() else number


def _no_repeats(pairs: list[tuple[str, Any]]) -> Record:
    record = dict(pairs)
    if len(record) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise BadFile(f"The file is damaged: {name[:40]!r} is given twice in one place.")
    return record
