"""Places inside places. `within` maps each place's reference to that of the place that it is part of."""

from collections.abc import Mapping


def outwards(start: str, within: Mapping[str, str]) -> list[str]:
    """The place, then each place around it. It stops at one that is unknown, or that it has already met."""
    chain: list[str] = []
    while start in within and start not in chain:
        chain.append(start)
        start = within[start]
    return chain


def inside(place: str, within: Mapping[str, str]) -> set[str]:
    """The place, and every place in it, however deep."""
    return {ref for ref in within if place in outwards(ref, within)}


def loops(within: Mapping[str, str]) -> int:
    """How many places are inside themselves."""
    return sum(ref in outwards(around, within) for ref, around in within.items())
