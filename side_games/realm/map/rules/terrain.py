"""Scattering terrain over a new map."""

from collections.abc import Callable, Mapping

from side_games.realm.rules.hexes import Place, neighbours

SMALLEST_CLUMP = 3
LARGEST_CLUMP = 6


def grid(columns: int, rows: int) -> list[Place]:
    return [(column, row) for row in range(rows) for column in range(columns)]


def quotas(shares: Mapping[str, int], hexes: int) -> dict[str, int]:
    """Each terrain's hexes. Those left over go to the largest remainders."""
    total = sum(shares.values())
    counts = {key: share * hexes // total for key, share in shares.items()}
    by_remainder = sorted(shares, key=lambda key: -(shares[key] * hexes % total))
    for key in by_remainder[: hexes - sum(counts.values())]:
        counts[key] += 1
    return counts


def scatter(places: list[Place], shares: Mapping[str, int], pick: Callable[[int], int]) -> dict[Place, str]:
    """Lays clumps side by side until each terrain has its quota. `pick(n)` is a chance number below n."""
    left = quotas(shares, len(places))
    free = dict.fromkeys(places)
    terrain: dict[Place, str] = {}
    while free:
        edge = [next(iter(free))]
        # Like terrain next door would merge into an area too big for any realm to own.
        beside = {terrain.get(each) for each in neighbours(edge[0])}
        bag = [key for key, count in left.items() for _ in range(count)]
        bag = [key for key in bag if key not in beside] or bag
        key = bag[pick(len(bag))]
        for _ in range(min(left[key], SMALLEST_CLUMP + pick(LARGEST_CLUMP - SMALLEST_CLUMP + 1))):
            if not edge:
                break
            place = edge[pick(len(edge))]
            terrain[place] = key
            left[key] -= 1
            del free[place]
            edge = [each for each in (*edge, *neighbours(place)) if each in free]
    return terrain
