"""The map's geometry: pointy-topped hexes, with each odd row set half a hex to the right."""

from collections.abc import Collection, Iterable, Mapping

Place = tuple[int, int]
"""A column and a row."""
RANGE = 3
# The steps to a hex's six neighbours, from an even row and from an odd one.
_STEPS = (
    ((1, 0), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1)),
    ((1, 0), (1, -1), (0, -1), (-1, 0), (0, 1), (1, 1)),
)


def name_of(place: Place) -> str:
    return f"{chr(ord('A') + place[0])}{place[1] + 1}"


def neighbours(place: Place) -> list[Place]:
    return [(place[0] + across, place[1] + down) for across, down in _STEPS[place[1] % 2]]


def distance(one: Place, other: Place) -> int:
    # Taking half the row from the column straightens the zigzag into axial coordinates.
    across = (one[0] - one[1] // 2) - (other[0] - other[1] // 2)
    down = one[1] - other[1]
    return max(abs(across), abs(down), abs(across + down))


def beyond_range(owned: Iterable[Place], targets: Collection[Place]) -> int:
    """How many hexes past a realm's range the nearest target lies."""
    return max(0, min((distance(one, other) for one in owned for other in targets), default=0) - RANGE)


def areas(terrain: Mapping[Place, str]) -> dict[Place, frozenset[Place]]:
    """Each place's area: all that is joined to it by the same terrain."""
    found: dict[Place, frozenset[Place]] = {}
    for start, kind in terrain.items():
        if start not in found:
            area = {start}
            edge = [start]
            while edge:
                joined = [
                    each for each in neighbours(edge.pop()) if terrain.get(each) == kind and each not in area
                ]
                area.update(joined)
                edge += joined
            found |= dict.fromkeys(area, frozenset(area))
    return found


def land_size(owned: Collection[Place], area_of: Mapping[Place, frozenset[Place]]) -> tuple[int, int]:
    """The areas owned whole, and the hexes owned in others."""
    whole = {area for area in {area_of[place] for place in owned} if area <= set(owned)}
    return len(whole), len(owned) - sum(map(len, whole))
