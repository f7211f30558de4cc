"""Where the web of ties draws each figure and each thread. The same ties always give the same drawing."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

MOST_DRAWN = 40
"""More figures than this cannot be read in one drawing. The table under it lists every tie."""
THREAD_LENGTH = 190
ELBOW_ROOM = 150
KNOT_RADIUS = 26
MARGIN = 85
ROUNDS = 60
BOW = 34
"""How far apart the threads between the same two figures bend."""


@dataclass(frozen=True)
class Thread:
    source: str
    target: str
    words: str
    is_secret: bool = False


@dataclass(frozen=True)
class Point:
    x: int
    y: int


@dataclass(frozen=True)
class DrawnThread:
    thread: Thread
    start: Point
    bend: Point
    """The control point of its curve."""
    end: Point
    label_at: Point


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    points: dict[str, Point]
    threads: list[DrawnThread]


@dataclass(frozen=True)
class Web:
    wide: Drawing
    tall: Drawing
    """The same, upright and a little tighter, for a phone."""
    left_out: int
    """How many figures there was no room for."""


def _steps_from(start: str, pairs: Sequence[tuple[str, str]]) -> dict[str, int]:
    """How many ties away each figure is, the nearest first. Those that cannot be reached are left out."""
    beside = defaultdict(list)
    for one, other in pairs:
        beside[one].append(other)
        beside[other].append(one)
    steps = {start: 0}
    queue = [start]
    for key in queue:
        for other in beside[key]:
            if other not in steps:
                steps[other] = steps[key] + 1
                queue.append(other)
    return steps


def near(centre: str, pairs: Sequence[tuple[str, str]]) -> set[str]:
    """Those who are tied to the centre, and those who are tied to them."""
    return {key for key, steps in _steps_from(centre, pairs).items() if steps <= 2}


def _settle(keys: list[str], pairs: list[tuple[str, str]]) -> dict[str, complex]:
    """Starts on a ring, and nudges each two figures towards a distance that suits the ties between them."""
    places = {}
    for number, key in enumerate(keys):
        angle = 2 * math.pi * number / len(keys)
        places[key] = complex(math.cos(angle), math.sin(angle)) * THREAD_LENGTH * math.sqrt(len(keys))
    steps = {key: _steps_from(key, pairs) for key in keys}
    for round_number in range(ROUNDS):
        eagerness = 4 * 0.92**round_number
        for one, other in combinations(keys, 2):
            gap = places[other] - places[one] or 1
            apart = steps[one].get(other)
            if abs(gap) < ELBOW_ROOM:
                wanted = ELBOW_ROOM
                pull = 1.0
            elif apart is None:
                # Separate webs drift together, so that they share the page.
                wanted = THREAD_LENGTH
                pull = eagerness / 60 / math.sqrt(len(keys))
            else:
                wanted = THREAD_LENGTH * apart**0.85
                pull = min(1, eagerness / apart**2)
            nudge = gap / abs(gap) * (abs(gap) - wanted) * pull / 2
            places[one] += nudge
            places[other] -= nudge
    return places


def _point(place: complex) -> Point:
    return Point(round(place.real), round(place.imag))


def _step_towards(place: complex, other: complex, length: float) -> complex:
    gap = other - place or 1
    return place + gap / abs(gap) * length


def _draw(threads: list[Thread], places: dict[str, complex]) -> list[DrawnThread]:
    bundles = defaultdict(list)
    for thread in threads:
        bundles[frozenset((thread.source, thread.target))].append(thread)
    drawn = []
    for bundle in bundles.values():
        along = places[bundle[0].target] - places[bundle[0].source] or 1
        across = along / abs(along) * 1j
        for number, thread in enumerate(bundle):
            start = places[thread.source]
            end = places[thread.target]
            side = number - (len(bundle) - 1) / 2
            middle = (start + end) / 2 + across * BOW * side
            bend = middle + across * BOW * side
            # Side by side, the words of upright threads would run into each other.
            label_at = middle + 1j * 18 * side * abs(across.real)
            drawn.append(
                DrawnThread(
                    thread,
                    start=_point(_step_towards(start, bend, KNOT_RADIUS)),
                    bend=_point(bend),
                    end=_point(_step_towards(end, bend, KNOT_RADIUS + 5)),
                    label_at=_point(label_at),
                )
            )
    return drawn


def _laid_flat(places: dict[str, complex]) -> dict[str, complex]:
    """Turned, so that the two who are farthest apart are side by side."""
    longest = max((one - other for one, other in combinations(places.values(), 2)), key=abs)
    return {key: place * abs(longest) / longest for key, place in places.items()}


def _framed(threads: list[Thread], places: dict[str, complex]) -> Drawing:
    left = min(place.real for place in places.values())
    top = min(place.imag for place in places.values())
    places = {key: place - complex(left - MARGIN, top - MARGIN / 2) for key, place in places.items()}
    return Drawing(
        width=round(max(place.real for place in places.values())) + MARGIN,
        height=round(max(place.imag for place in places.values()) + MARGIN * 0.75),
        points={key: _point(place) for key, place in places.items()},
        threads=_draw(threads, places),
    )


def weave(threads: Sequence[Thread]) -> Web:
    """If there are too many figures, those with the most ties are drawn. `threads` must not be empty."""
    ties_of = Counter(key for thread in threads for key in (thread.source, thread.target))
    keys = [key for key, _count in ties_of.most_common(MOST_DRAWN)]
    kept = [thread for thread in threads if thread.source in keys and thread.target in keys]
    places = _laid_flat(_settle(keys, [(thread.source, thread.target) for thread in kept]))
    upright = {key: place * 0.85j for key, place in places.items()}
    return Web(wide=_framed(kept, places), tall=_framed(kept, upright), left_out=len(ties_of) - len(keys))
