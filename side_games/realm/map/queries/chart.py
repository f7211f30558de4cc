"""The map as one member sees it, ready to draw."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from catalogue.rules.entries import Rule
from side_games.realm.map.queries.sight import Sight
from side_games.realm.map.rules import drawing
from side_games.realm.models import Hex, Realm, Resource, Settlement
from side_games.realm.queries.public import PublicRealm

BORDER_INSET = 0.08


@dataclass(frozen=True)
class Country:
    realm: PublicRealm
    number: int
    """It marks the realm's hexes, for those who cannot tell the colours apart."""
    border: str


@dataclass(frozen=True)
class Cell:
    ref: str
    name: str
    x: int
    y: int
    terrain: Rule | None
    country: Country | None
    spaces: list[Settlement]
    resources: list[Resource]
    has_monster: bool
    is_beyond_range: bool
    is_home: bool

    @property
    def look(self) -> str:
        return str(self.terrain.fact("look")) if self.terrain else "fog"

    @property
    def label(self) -> str:
        """All that the drawing shows, in words."""
        parts = [self.name, self.terrain.name if self.terrain else "unexplored"]
        if self.country:
            parts.append(self.country.realm.name)
        for space in self.spaces:
            depth = " underground" if space.is_underground else ""
            parts.append(f"{space.name} level {space.level}{depth}")
            if space.in_rebellion:
                parts.append("in rebellion")
            if space.siege:
                parts.append("under siege")
        parts += [f"{each.name} +{each.bonus}" for each in self.resources]
        if self.has_monster:
            parts.append("monsters")
        if self.is_beyond_range:
            parts.append("beyond range")
        return ", ".join(parts)


@dataclass(frozen=True)
class Chart:
    width: int
    height: int
    rows: list[list[Cell]]
    countries: list[Country]
    range_of: Realm | None
    range: str

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row]

    @property
    def terrains(self) -> list[tuple[Rule, str]]:
        seen = {cell.terrain.key: (cell.terrain, cell.look) for cell in self.cells if cell.terrain}
        return sorted(seen.values(), key=lambda pair: pair[0].name)

    @property
    def is_owned(self) -> bool:
        return any(cell.country for cell in self.cells)

    @property
    def has_fog(self) -> bool:
        return any(cell.terrain is None for cell in self.cells)


def _range_of(sight: Sight, realm: Realm | None) -> Realm | None:
    if realm in sight.own_realms:
        return realm
    return None if sight.viewer.is_gm else next(iter(sight.own_realms), None)


def chart(sight: Sight, realm: Realm | None = None) -> Chart | None:
    """It opens at `realm`, or else at the viewer's own."""
    atlas = sight.atlas
    tiles = sorted(atlas.all(Hex), key=lambda each: (each.row, each.column))
    if not tiles:
        return None
    land = {each.pk: {tile.place for tile in atlas.land(each)} for each in atlas.realms}
    countries = {
        each.pk: Country(PublicRealm.of(each), number, drawing.outline(land[each.pk], BORDER_INSET))
        for number, each in enumerate(atlas.realms, 1)
    }
    spaces = defaultdict(list)
    for space in sorted(atlas.all(Settlement), key=lambda each: each.is_underground):
        spaces[space.hex_id].append(space)
    range_of = _range_of(sight, realm)
    home = realm or range_of
    places = {each.place for each in tiles}
    reach = drawing.within_range(land[range_of.pk]) & places if range_of else set()

    def cell(tile: Hex) -> Cell:
        return Cell(
            tile.ref,
            str(tile),
            *drawing.centre(tile.place),
            terrain=sight.terrain(tile),
            country=countries.get(tile.owner_id or 0),
            spaces=spaces[tile.pk],
            resources=sight.resources(tile, spaces[tile.pk]),
            has_monster=sight.sees_monster(tile),
            is_beyond_range=bool(reach) and tile.place not in reach,
            is_home=home is not None and tile.owner_id == home.pk,
        )

    rows = [list(map(cell, row)) for _, row in groupby(tiles, lambda each: each.row)]
    return Chart(*drawing.extent(places), rows, list(countries.values()), range_of, drawing.outline(reach))
