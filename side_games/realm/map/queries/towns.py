"""Settlements, each with all its spaces and specialisations."""

from dataclasses import dataclass

from side_games.realm.map.queries.sight import Sight
from side_games.realm.map.rules.specialisations import RANKS, allowance
from side_games.realm.models import Flag, Hex, Resource, Settlement, Specialisation
from side_games.realm.queries.atlas import Atlas


def heart_of(atlas: Atlas, space: Settlement) -> Settlement:
    return atlas.get(Settlement, space.part_of_id or space.pk)


def further_spaces(atlas: Atlas, heart: Settlement) -> list[Settlement]:
    return [each for each in atlas.all(Settlement) if each.part_of_id == heart.pk]


def specialisations(atlas: Atlas, heart: Settlement) -> list[Specialisation]:
    held = (each for each in atlas.all(Specialisation) if each.settlement_id == heart.pk)
    return sorted(held, key=lambda each: -RANKS.index(each.rank))


def vacancies(atlas: Atlas, heart: Settlement) -> dict[str, int]:
    """The ranks at which it may still specialise, and how often."""
    counts = allowance(heart.level, (each.level for each in further_spaces(atlas, heart)))
    for each in specialisations(atlas, heart):
        counts[each.rank] -= 1
    return {rank: count for rank, count in counts.items() if count > 0}


def leave_to_respecialise(atlas: Atlas, heart: Settlement) -> Flag | None:
    owner = atlas.owner_of(heart)
    return next(iter(atlas.flags(owner, "may-respecialise")), None) if owner else None


@dataclass(frozen=True)
class Town:
    heart: Settlement
    hex_name: str
    further: list[tuple[Settlement, str]]
    """Each space that it has spread to, with its hex's name."""
    specialisations: list[Specialisation]
    vacancies: dict[str, int]
    resources: list[Resource]
    may_act: bool
    may_respecialise: bool


def town(sight: Sight, heart: Settlement) -> Town:
    atlas = sight.atlas
    tile = atlas.get(Hex, heart.hex_id)
    further = [(each, atlas.get(Hex, each.hex_id)) for each in further_spaces(atlas, heart)]
    resources = sight.resources(tile, [heart])
    for space, space_tile in further:
        resources += sight.resources(space_tile, [space])
    may_act = sight.runs(tile)
    return Town(
        heart=heart,
        hex_name=str(tile),
        further=[(space, str(space_tile)) for space, space_tile in further],
        specialisations=specialisations(atlas, heart),
        vacancies=vacancies(atlas, heart),
        resources=resources,
        may_act=may_act,
        may_respecialise=sight.viewer.is_gm or (may_act and bool(leave_to_respecialise(atlas, heart))),
    )
