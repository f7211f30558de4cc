"""Where a new realm may begin."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from side_games.realm.rules.hexes import Place, distance, neighbours

MODEST_AREA = 7


@dataclass(frozen=True)
class Survey:
    area_of: Mapping[Place, frozenset[Place]]
    owned: frozenset[Place] = frozenset()
    settled: frozenset[Place] = frozenset()
    unwelcoming: frozenset[Place] = frozenset()
    """Water and monsters, which are proposed only when nothing else is free."""

    def objections(self, place: Place) -> list[str]:
        area = self.area_of[place]
        found = {
            "Another realm owns part of that area.": not area.isdisjoint(self.owned),
            "That area has a settlement already.": not area.isdisjoint(self.settled),
            "That hex is next to a settlement.": not self.settled.isdisjoint(neighbours(place)),
        }
        return [objection for objection, holds in found.items() if holds]

    def open_places(self) -> list[Place]:
        return sorted(self.area_of.keys() - self.owned - self.settled)

    def propose(self) -> Place | None:
        """Far from the others, in an area that leaves room for those who come later."""

        def merit(place: Place) -> tuple[int, ...]:
            return (
                not self.objections(place),
                place not in self.unwelcoming,
                -max(MODEST_AREA, len(self.area_of[place])),
                min((distance(place, other) for other in self.owned), default=0),
                len(self.area_of[place]) > 1,
                sum(each in self.area_of for each in neighbours(place)),
            )

        return max(self.open_places(), key=merit, default=None)


def with_surroundings(land: Collection[Place]) -> set[Place]:
    return {each for place in land for each in (place, *neighbours(place))}
