"""Kinds of entry that an optional game adds, and the facts that its rules read from them."""

import re
from dataclasses import dataclass, field
from typing import Any

LONGEST_TEXT = 500
MOST_LINES = 30
Value = int | str | tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    label: str
    default: Value
    """Its type is the fact's: a number, a text or lines."""
    choices: tuple[str, ...] = ()
    low: int = -99
    high: int = 99

    def read(self, value: Any) -> Value:
        if isinstance(self.default, int):
            return self._number(value)
        if isinstance(self.default, str):
            return self._text(value)
        if not isinstance(value, list | tuple) or len(value) > MOST_LINES:
            raise ValueError(f"{self.label} is a list of at most {MOST_LINES}.")
        return tuple(map(self._text, value))

    def _number(self, value: Any) -> int:
        # A rule pack's reader leaves every value as text.
        if isinstance(value, str):
            match = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0+)?", value)
            if match:
                value = int(match[1])
        # Not `isinstance`, which would let True and False through.
        if type(value) is not int or not self.low <= value <= self.high:
            raise ValueError(f"{self.label} is a whole number from {self.low} to {self.high}.")
        return value

    def _text(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > LONGEST_TEXT or not value.isprintable():
            raise ValueError(f"{self.label} takes one line of at most {LONGEST_TEXT} characters.")
        if self.choices and value not in self.choices:
            raise ValueError(f"{self.label} is one of {', '.join(self.choices)}.")
        return value


@dataclass(frozen=True)
class GameKind:
    game: str
    heading: str
    facts: dict[str, Fact] = field(default_factory=dict)


GAME_KINDS: dict[str, GameKind] = {}


def facts_of(kind: str) -> dict[str, Fact]:
    return GAME_KINDS[kind].facts if kind in GAME_KINDS else {}


def is_in_play(kind: str, games: tuple[str, ...]) -> bool:
    return kind not in GAME_KINDS or GAME_KINDS[kind].game in games


def read_facts(kind: str, given: dict[str, Any]) -> dict[str, Value]:
    """Without those at their defaults, so that equal entries compare equal."""
    known = facts_of(kind)
    stray = sorted(given.keys() - known.keys())
    if stray:
        raise ValueError(f"An entry of kind {kind} has no fact called {stray[0][:60]!r}.")
    values = {name: fact.read(given[name]) for name, fact in known.items() if name in given}
    return {name: value for name, value in values.items() if value != known[name].default}
