"""One hex, as one member knows it."""

from dataclasses import dataclass

from catalogue.rules.entries import Rule
from side_games.realm.map.queries.sight import Sight
from side_games.realm.map.queries.towns import Town, heart_of, town
from side_games.realm.models import Hex, Realm, Settlement
from side_games.realm.queries.public import PublicRealm
from side_games.realm.rules import hexes


@dataclass(frozen=True)
class Area:
    names: list[str]
    may_go_on: bool
    whole_owner: PublicRealm | None


@dataclass(frozen=True)
class Survey:
    terrain: Rule | None
    goods: tuple[str, ...]
    area: Area | None
    owner: PublicRealm | None
    explorers: list[Realm]
    ranges: list[tuple[Realm, int]]
    """How far past the range of each of the viewer's realms it lies."""
    has_monster: bool
    towns: list[Town]
    may_act: bool


def _area(sight: Sight, tile: Hex, owner: PublicRealm | None) -> Area:
    """Joined up from explored hexes alone: the true area would tell what lies under the fog."""
    places = hexes.areas({place: each.terrain for place, each in sight.known.items()})[tile.place]
    fog = {each.place for each in sight.atlas.all(Hex)} - sight.known.keys()
    may_go_on = any(each in fog for place in places for each in hexes.neighbours(place))
    is_whole = not may_go_on and all(sight.known[place].owner_id == tile.owner_id for place in places)
    return Area([hexes.name_of(each) for each in sorted(places)], may_go_on, owner if is_whole else None)


def survey(sight: Sight, tile: Hex) -> Survey:
    atlas = sight.atlas
    terrain = sight.terrain(tile)
    owner = PublicRealm.of(atlas.get(Realm, tile.owner_id)) if tile.owner_id else None
    hearts = dict.fromkeys(heart_of(atlas, each) for each in atlas.all(Settlement) if each.hex_id == tile.pk)
    return Survey(
        terrain=terrain,
        goods=terrain.fact("goods") if terrain else (),
        area=_area(sight, tile, owner) if terrain else None,
        owner=owner,
        explorers=[each for each in sight.own_realms if tile.is_known_to(each)],
        ranges=[
            (each, hexes.beyond_range((at.place for at in land), [tile.place]))
            for each in sight.own_realms
            if (land := atlas.land(each))
        ],
        has_monster=sight.sees_monster(tile),
        towns=[town(sight, each) for each in hearts],
        may_act=sight.runs(tile),
    )
