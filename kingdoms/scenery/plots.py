"""The kingdom's ground, and the numbered plots on it.

A plot keeps its number and its place beside the castle as the land grows. The view draws back to fit it in.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import cos, hypot, radians, sin

from kingdoms.scenery.state import Building, State

WIDTH = 960
HEIGHT = 600
MIDDLE = WIDTH // 2
GATE = 338
"""How far down the picture the castle stands."""
_BACK = 284
_PLOT_WIDTH = 100
_PLOT_DEPTH = 67

Point = tuple[float, float]


@dataclass(frozen=True)
class Ground:
    """An ellipse, with the scale of what stands on it."""

    rx: int
    ry: int
    scale: float

    @property
    def cy(self) -> int:
        return _BACK + self.ry

    def rim(self, degrees: float, beyond: float = 0) -> Point:
        """A point on the border, or outside it. 0 is to the right, and 90 is at the front."""
        angle = radians(degrees)
        return MIDDLE + (self.rx + beyond) * cos(angle), self.cy + (self.ry + beyond / 2) * sin(angle)

    def reach(self, point: Point) -> float:
        """0 in the middle, and 1 on the border."""
        return hypot((point[0] - MIDDLE) / self.rx, (point[1] - self.cy) / self.ry)

    def project(self, offset: Point) -> Point:
        return MIDDLE + offset[0] * self.scale, GATE + offset[1] * self.scale

    @property
    def plots(self) -> list[Point]:
        return [self.project(offset) for offset in _offsets(self)]


# One for each point of Land. Any more is drawn as the last.
GROUNDS = (
    Ground(322, 122, 1.13),
    Ground(352, 131, 1.05),
    Ground(376, 138, 0.97),
    Ground(394, 143, 0.89),
    Ground(408, 147, 0.81),
    Ground(420, 150, 0.74),
    Ground(430, 152, 0.67),
)


@cache
def _offsets(ground: Ground) -> tuple[Point, ...]:
    """Those of the next smaller ground, and then its own."""
    size = GROUNDS.index(ground)
    older = _offsets(GROUNDS[size - 1]) if size else ()
    new = []
    for row in range(7):
        for column in range(7):
            for side in (-1, 1):
                # Rows are staggered, and leave the middle to the road.
                across = (72 if row % 2 else 120) + column * _PLOT_WIDTH
                offset = (side * across, 8 + row * _PLOT_DEPTH)
                hides_the_castle = row == 0 and column == 0
                if (
                    ground.reach(ground.project(offset)) < 0.92
                    and not hides_the_castle
                    and offset not in older
                ):
                    new.append(offset)
    new.sort(key=lambda offset: hypot(*offset))
    # Every other pair is passed over at first, so that a few buildings spread out and do not hide each other.
    return (*older, *(offset for _, offset in sorted(enumerate(new), key=lambda each: each[0] // 2 % 2)))


MOST_PLOTS = len(GROUNDS[-1].plots)
MOST_WORKS = 4


def ground_for(state: State) -> Ground:
    """The one for its Land, or a larger one if what it has built would not fit."""
    wanted = len(state.buildings) + min(len(state.works), MOST_WORKS)
    large_enough = GROUNDS[max(0, state.land - 1) :]
    return next((ground for ground in large_enough if len(ground.plots) >= wanted), GROUNDS[-1])


def _those_that_fit(buildings: Sequence[Building], room: int) -> list[Building]:
    """One of each kind comes first, then those that were named or moved, then the oldest."""
    first_of_kind = {building.rule: building for building in reversed(buildings)}
    ranked = sorted(
        buildings,
        key=lambda each: (first_of_kind[each.rule] is not each, not each.name and each.plot is None),
    )
    kept = {building.ref for building in ranked[:room]}
    return [building for building in buildings if building.ref in kept]


def settle(state: State) -> dict[int, Building]:
    """The building on each plot that has one.

    One that was never moved takes the plot of its place in the list, so that moving another leaves it be.
    """
    count = len(ground_for(state).plots)
    buildings = _those_that_fit(state.buildings, count - min(len(state.works), MOST_WORKS))
    settled: dict[int, Building] = {}
    waiting = []
    for place, building in enumerate(buildings):
        if building.plot is not None and building.plot < count and building.plot not in settled:
            settled[building.plot] = building
        else:
            waiting.append((place, building))
    displaced = [building for place, building in waiting if place in settled]
    settled |= {place: building for place, building in waiting if place not in settled}
    free = [plot for plot in range(count) if plot not in settled]
    return settled | dict(zip(free, displaced, strict=False))
