"""Where hexes lie on the page, in pixels. The stylesheet lays its tap targets out to the same measures."""

from collections.abc import Collection, Iterable

from side_games.realm.rules.hexes import RANGE, Place, neighbours

WIDTH = 64
HEIGHT = 72
ROW_STEP = 54
MARGIN = 8
# The side from each corner to the next faces the neighbour of the same number.
_CORNERS = ((32, 18), (32, -18), (0, -36), (-32, -18), (-32, 18), (0, 36))


def centre(place: Place) -> tuple[int, int]:
    column, row = place
    return MARGIN + WIDTH * column + WIDTH // 2 * (1 + row % 2), MARGIN + HEIGHT // 2 + ROW_STEP * row


def extent(places: Iterable[Place]) -> tuple[int, int]:
    across, down = zip(*map(centre, places), strict=True)
    return max(across) + WIDTH // 2 + MARGIN, max(down) + HEIGHT // 2 + MARGIN


def outline(places: Collection[Place], inset: float = 0) -> str:
    """An SVG path round the places. It is drawn a little inside, so that both sides of a frontier show."""
    strokes = []
    for place in sorted(places):
        x, y = centre(place)
        is_border = [each not in places for each in neighbours(place)]
        for side in (side for side in range(6) if is_border[side]):
            ends = []
            for corner, next_side, beyond in ((side, side - 1, side - 1), (side + 1, side + 1, side + 2)):
                start = _CORNERS[corner % 6]
                # Where the border passes to another hex, both halves meet on the side that they share.
                aim = (0, 0) if is_border[next_side % 6] else _CORNERS[beyond % 6]
                across, down = (a + (b - a) * inset for a, b in zip(start, aim, strict=True))
                ends.append(f"{x + across:g} {y + down:g}")
            strokes.append("M{}L{}".format(*ends))
    return "".join(strokes)


def within_range(owned: Iterable[Place]) -> set[Place]:
    reached = set(owned)
    for _ in range(RANGE):
        reached |= {each for place in reached for each in neighbours(place)}
    return reached
