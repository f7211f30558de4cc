"""Where a realm may build, and which hexes can change hands."""

from side_games.realm.economics.queries.lookups import holding_around
from side_games.realm.models import Hex, Realm, Settlement
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.hexes import neighbours
from side_games.realm.rules.stats import MOST_LEVEL


def building_sites(atlas: Atlas, realm: Realm) -> list[Hex]:
    built = [atlas.get(Hex, space.hex_id).place for space in atlas.all(Settlement)]
    barred = {*built, *(beside for place in built for beside in neighbours(place))}
    return [each for each in atlas.land(realm) if each.place not in barred]


def room_to_spread(atlas: Atlas, realm: Realm, heart: Settlement) -> list[Hex]:
    """Its own hex stands for the space under it."""
    if heart.level < MOST_LEVEL or heart.part_of_id:
        return []
    home = atlas.get(Hex, heart.hex_id)
    taken = {(space.hex_id, space.is_underground) for space in atlas.all(Settlement)}
    near = {home.place, *neighbours(home.place)}
    return [each for each in atlas.land(realm) if each.place in near and (each.pk, each == home) not in taken]


def tradable(atlas: Atlas, start: Hex) -> list[Hex]:
    built = {space.hex_id for space in atlas.all(Settlement)}
    return [each for each in holding_around(atlas, start) if each.pk not in built]


def takeable(atlas: Atlas, realm: Realm, start: Hex) -> list[Hex]:
    if start.owner_id is None:
        return [each for each in holding_around(atlas, start) if each.is_known_to(realm)]
    held = {space.hex_id for space in atlas.all(Settlement) if not space.in_rebellion}
    return [each for each in holding_around(atlas, start) if each.pk not in held]
