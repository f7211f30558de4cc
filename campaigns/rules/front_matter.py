"""The YAML properties at the top of a note.

Each property is kept as it was written and is read by itself, so one mistake spoils no other.
"""

import re
from collections.abc import Mapping

import yaml

from campaigns.rules.comments import MARK
from campaigns.rules.tags import read_tags

Properties = dict[str, str]
"""The lines of each property, under its name in lower case."""

_BLOCK = re.compile(r"---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_NAME = re.compile(r"""["']?(\w[^:\n"']{0,80})["']?:(?:\s|$)""")
_GOES_ON = re.compile(r"[\s#\]}]|-(?:\s|$)|$")
_NOT_TEXT = re.compile(r"[\0\ud800-\udfff]")
"""YAML can spell these, and no database can hold them."""
_LONGEST_READ = 10_000
_MOST_BRACKETS = 100
"""The YAML reader slows down with each bracket that is open."""


class Unreadable(Exception):
    pass


def read_properties(lines: str) -> Properties | None:
    """None if some line is no part of a property."""
    found: dict[str, list[str]] = {}
    current: list[str] | None = None
    for line in lines.split("\n"):
        if name := _NAME.match(line):
            current = found.setdefault(name[1].strip().lower(), [])
            current.append(line)
        elif current is not None and _GOES_ON.match(line):
            current.append(line)
        elif line.strip() and not line.startswith("#"):
            return None
    # With no property after it, a line that begins with # is a heading and not a YAML comment.
    if not found and lines.strip():
        return None
    return {name: "\n".join(each).rstrip() for name, each in found.items()}


def split_front_matter(text: str) -> tuple[Properties, str]:
    """Its properties, and the rest. Prose between two rules is not front matter."""
    block = _BLOCK.match(text)
    properties = read_properties(block[1]) if block else None
    if block is None or properties is None:
        return {}, text
    return properties, text[block.end() :].lstrip("\n")


def looks_like_front_matter(text: str) -> bool:
    first, _, rest = text.partition("\n")
    return first.rstrip() == "---" and bool(_NAME.match(rest))


def _value(lines: str) -> str | list[str]:
    if len(lines) > _LONGEST_READ or lines.count("[") + lines.count("{") > _MOST_BRACKETS:
        raise Unreadable
    try:
        # This loader makes only strings, so that a tag "no" or "1.10" stays as it was written.
        (value,) = yaml.load(lines, yaml.BaseLoader).values()
    except (yaml.YAMLError, RecursionError, ValueError, AttributeError):
        raise Unreadable from None
    return [_as_word(each) for each in value] if isinstance(value, list) else _as_word(value)


def _as_word(value: object) -> str:
    # To YAML, a [[link]] with no quotation marks is a list in a list.
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    if not isinstance(value, str) or _NOT_TEXT.search(value):
        raise Unreadable
    return "" if value in ("null", "~") else " ".join(value.splitlines()).strip()


def words_of(lines: str) -> list[str]:
    """A property's value, or each of them."""
    value = _value(lines)
    return [each for each in ([value] if isinstance(value, str) else value) if each]


def aliases_of(lines: str) -> list[str]:
    value = _value(lines)
    return [each.strip() for each in (value.split(",") if isinstance(value, str) else value) if each.strip()]


def tags_of(lines: str) -> list[str]:
    # People begin a tag with #, which YAML would take for a comment.
    value = _value(re.sub(r"(?<=[ \[,])#(?=\w)", "", lines))
    if isinstance(value, str):
        value = value.split("," if "," in value else None)
    return read_tags(",".join(value))


def written(name: str, value: object) -> str:
    """The lines of a property."""
    has_mark = MARK in str(value)
    lines = yaml.safe_dump(
        {name: value},
        allow_unicode=True,
        sort_keys=False,
        width=10_000,
        default_style='"' if has_mark else None,
    )
    # Two percent signs would open a comment.
    return lines.rstrip().replace(MARK, r"%\x25")


def as_lines(properties: Mapping[str, str]) -> str:
    return "\n".join(properties.values())
