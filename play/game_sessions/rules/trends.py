"""One number over the game sessions, and where its line is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.rules.sums import signed
from factions.rules import ALLIED, WAR, mood

# The plot's edges, in the picture's own units.
LEFT = 34
RIGHT = 288
TOP = 10
BOTTOM = 86
MOST_DOTS = 25


@dataclass(frozen=True)
class Run:
    """Game sessions in a row that ended on the same value."""

    first: int
    last: int
    value: int


@dataclass(frozen=True)
class Trend:
    name: str
    values: Mapping[int, int]
    """By game session, oldest first. One in which there was no such number is left out."""
    first: int
    now: int
    is_relation: bool = False

    @cached_property
    def runs(self) -> list[Run]:
        """The present is always a run of its own, since its game session has not ended."""
        runs: list[Run] = []
        for number, value in self.values.items():
            continues = bool(runs) and runs[-1].last == number - 1 and runs[-1].value == value
            if continues and number != self.now:
                runs[-1] = Run(runs[-1].first, number, value)
            else:
                runs.append(Run(number, number, value))
        return runs

    def _label(self, value: int) -> str:
        return f"{signed(value)}, {mood(value)}" if self.is_relation else str(value)

    @property
    def present(self) -> str:
        return self._label(self.values[self.now]) if self.now in self.values else "no relations now"

    def _when(self, run: Run) -> str:
        if run.first == self.now:
            return "Now"
        return str(run.first) if run.first == run.last else f"{run.first}–{run.last}"

    @property
    def rows(self) -> list[tuple[str, str]]:
        return [(self._when(run), self._label(run.value)) for run in reversed(self.runs)]

    @property
    def in_words(self) -> str:
        start = self.runs[0]
        values = self.values.values()
        if start.first == self.now:
            return f"{self.name}: {self.present}. No earlier game session."
        return (
            f"{self.name}: {self.present}. After game session {start.first}: {self._label(start.value)}. "
            f"Lowest: {self._label(min(values))}. Highest: {self._label(max(values))}."
        )

    @cached_property
    def _scale(self) -> tuple[int, int]:
        if self.is_relation:
            return WAR, ALLIED
        # Even, so that the middle line is a whole number.
        highest = max(2, *self.values.values())
        return 0, highest + highest % 2

    def _x(self, number: int) -> str:
        along = (number - self.first) / (self.now - self.first) if self.now > self.first else 1
        return f"{LEFT + along * (RIGHT - LEFT):.1f}"

    def _y(self, value: int) -> str:
        low, high = self._scale
        return f"{BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP):.1f}"

    @property
    def levels(self) -> list[tuple[str, str]]:
        """Each grid line's height and label."""
        low, high = self._scale
        middle = (low + high) // 2
        label = signed if self.is_relation else str
        return [(self._y(value), label(value)) for value in (low, middle, high)]

    @property
    def marks(self) -> list[tuple[str, str]]:
        """Each label along the bottom, with its place."""
        numbers = {self.first + (self.now - self.first) * quarter // 4 for quarter in range(5)}
        return [(self._x(n), "now" if n == self.now else str(n)) for n in sorted(numbers)]

    @property
    def line(self) -> str:
        """An SVG path, which breaks where there was no value."""
        path = ""
        for run in self.runs:
            command = "L" if run.first - 1 in self.values else "M"
            path += f"{command}{self._x(run.first)} {self._y(run.value)}H{self._x(run.last)}"
        return path

    @property
    def dots(self) -> str:
        """A path with a dot for each game session, or only for the last when they would crowd."""
        points = list(self.values.items())
        shown = points if self.now - self.first < MOST_DOTS else points[-1:]
        return "".join(f"M{self._x(number)} {self._y(value)}h0" for number, value in shown)
