"""One number over the game sessions, and where its line is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.rules.sums import signed
from factions.rules import ALLIED, WAR, mood

# The plot's edges, in the picture's own units.
LEFT, RIGHT, TOP, BOTTOM = 34, 288, 10, 86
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
            if runs and (runs[-1].last, runs[-1].value) == (number - 1, value) and number != self.now:
                runs[-1] = Run(runs[-1].first, number, value)
            else:
                runs.append(Run(number, number, value))
        return runs

    def _reads(self, value: int) -> str:
        return f"{signed(value)}, {mood(value)}" if self.is_relation else str(value)

    @property
    def present(self) -> str:
        return self._reads(self.values[self.now]) if self.now in self.values else "no relations now"

    def _when(self, run: Run) -> str:
        if run.first == self.now:
            return "Now"
        return str(run.first) if run.first == run.last else f"{run.first}–{run.last}"

    @property
    def rows(self) -> list[tuple[str, str]]:
        return [(self._when(run), self._reads(run.value)) for run in reversed(self.runs)]

    @property
    def in_words(self) -> str:
        start, values = self.runs[0], self.values.values()
        if start.first == self.now:
            return f"{self.name}: {self.present}. No earlier game session."
        return (
            f"{self.name}: {self.present}. After game session {start.first}: {self._reads(start.value)}. "
            f"Lowest: {self._reads(min(values))}. Highest: {self._reads(max(values))}."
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
        return [
            (self._y(n), signed(n) if self.is_relation else str(n)) for n in (low, (low + high) // 2, high)
        ]

    @property
    def marks(self) -> list[tuple[str, str]]:
        """Each label along the bottom, with its place."""
        numbers = {self.first + (self.now - self.first) * quarter // 4 for quarter in range(5)}
        return [(self._x(n), "now" if n == self.now else str(n)) for n in sorted(numbers)]

    @property
    def line(self) -> str:
        """An SVG path, which breaks where there was no value."""
        return "".join(
            f"{'L' if run.first - 1 in self.values else 'M'}{self._x(run.first)} {self._y(run.value)}"
            f"H{self._x(run.last)}"
            for run in self.runs
        )

    @property
    def dots(self) -> str:
        """A path with a dot for each game session, or only for the last when they would crowd."""
        points = list(self.values.items())
        shown = points if self.now - self.first < MOST_DOTS else points[-1:]
        return "".join(f"M{self._x(number)} {self._y(value)}h0" for number, value in shown)
