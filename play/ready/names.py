"""Keeps apart things that would have the same name."""

import re
from collections.abc import Iterable, Mapping

from campaigns import limits
from campaigns.rules.text import fold_name

_LINK = re.compile(r"\[\[(?P<name>[^\[\]|\n\\]{1,400})(?P<label>\\?\|[^\[\]\n]{0,400})?\]\]")


class FreeNames:
    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(map(fold_name, taken))

    def take(self, wanted: str) -> str:
        """The name itself if it is free, or else such as "The mill (2)"."""
        name = wanted
        number = 1
        while fold_name(name) in self._taken:
            number += 1
            suffix = f" ({number})"
            name = wanted[: limits.NAME - len(suffix)] + suffix
        self._taken.add(fold_name(name))
        return name


def relinked(text: str, renamed: Mapping[str, str]) -> str:
    """Its `[[links]]` lead to the new names, and read as they did. The keys of `renamed` are folded."""

    def relink(link: re.Match[str]) -> str:
        new = renamed.get(fold_name(link["name"]))
        if new is None:
            return link[0]
        label = link["label"] or f"|{link['name']}"
        return f"[[{new}{label}]]"

    return _LINK.sub(relink, text) if renamed else text
