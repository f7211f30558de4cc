"""Telling members apart by the names that they go by."""

import unicodedata
from collections.abc import Collection

from campaigns import limits
from campaigns.rules.text import fold_name


def _as_it_reads(name: str) -> str:
    # Format characters, such as a zero-width space, do not show.
    return fold_name("".join(each for each in name if unicodedata.category(each) != "Cf"))


def is_among(name: str, names: Collection[str]) -> bool:
    return _as_it_reads(name) in map(_as_it_reads, names)


def free_name(wanted: str, taken: Collection[str]) -> str:
    """The name itself, or else "name 2", "name 3" and so on."""
    name = wanted
    number = 1
    while is_among(name, taken):
        number += 1
        suffix = f" {number}"
        name = wanted[: limits.NAME - len(suffix)] + suffix
    return name
