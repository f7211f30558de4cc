"""The whole world as it stands, read once."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from campaigns.models import Campaign, CampaignRow
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from side_games.realm.models import Bond, Effect, Flag, Hex, Holding, Realm, Settlement, World
from side_games.realm.queries.circles import circles
from side_games.realm.rules import hexes, stats
from side_games.realm.rules.hexes import Place

Row = TypeVar("Row", bound=CampaignRow)


@dataclass
class Atlas:
    """Every row of one campaign's realm game, read a table at a time, and the sums that follow from them.

    It holds every realm's secrets, so no template gets it. Page objects pick what their viewer may see.
    """

    campaign: Campaign

    def __post_init__(self) -> None:
        self._rows: dict[type[CampaignRow], list[CampaignRow]] = {}

    def _read(self, model: type[Row]) -> list[Row]:
        return list(model.objects.filter(campaign=self.campaign))

    def all(self, model: type[Row]) -> list[Row]:
        """For the tables that stay small, and not for those that grow with every turn."""
        if model not in self._rows:
            self._rows[model] = list(self._read(model))
        return list(self._rows[model])  # type: ignore[arg-type]

    def get(self, model: type[Row], pk: int | None) -> Row:
        return next(row for row in self.all(model) if row.pk == pk)

    @property
    def world(self) -> World:
        return next(iter(self.all(World)), None) or World(campaign=self.campaign)

    @property
    def realms(self) -> list[Realm]:
        return [realm for realm in self.all(Realm) if realm.state != Realm.State.ENDED]

    @cached_property
    def _circles(self) -> dict[int, str]:
        return circles(self.campaign)

    def circle(self, realm: Realm) -> str:
        """The audience of the realm's secrets."""
        if realm.pk not in self._circles:
            # The realm was founded after the circles were read.
            self._circles = circles(self.campaign)
        return self._circles[realm.pk]

    @cached_property
    def area_of(self) -> dict[Place, frozenset[Place]]:
        return hexes.areas({each.place: each.terrain for each in self.all(Hex)})

    def land(self, realm: Realm) -> list[Hex]:
        return [each for each in self.all(Hex) if each.owner_id == realm.pk]

    def spaces(self, realm: Realm) -> list[Settlement]:
        """Its settlements, with every space that they have spread to."""
        owned = {each.pk for each in self.land(realm)}
        return [each for each in self.all(Settlement) if each.hex_id in owned]

    def settlements(self, realm: Realm) -> list[Settlement]:
        return [each for each in self.spaces(realm) if each.part_of_id is None]

    def owner_of(self, settlement: Settlement) -> Realm | None:
        owner = self.get(Hex, settlement.hex_id).owner_id
        return self.get(Realm, owner) if owner else None

    def effects(self, realm: Realm) -> list[Effect]:
        return [each for each in self.all(Effect) if each.realm_id == realm.pk]

    def flags(self, realm: Realm, name: str) -> list[Flag]:
        return [each for each in self.all(Flag) if (each.realm_id, each.name) == (realm.pk, name)]

    def held(self, realm: Realm, kind: str) -> list[Rule]:
        keys = (each.rule for each in self.all(Holding) if each.realm_id == realm.pk)
        return [book_of(self.campaign)[key] for key in keys if key.startswith(f"{kind}/")]

    def bond(self, kind: str, one: Realm, other: Realm) -> Bond | None:
        pair = {one.pk, other.pk}
        return next(
            (each for each in self.all(Bond) if each.kind == kind and {each.one_id, each.other_id} == pair),
            None,
        )

    def partners(self, realm: Realm, kind: str) -> list[Realm]:
        return [other for other in self.realms if other != realm and self.bond(kind, realm, other)]

    def size(self, realm: Realm) -> Sum:
        land = hexes.land_size([each.place for each in self.land(realm)], self.area_of)
        return stats.size(*land, len(self.settlements(realm)), len(self.held(realm, "realm-discovery")))

    def _threats(self, realm: Realm) -> Sum:
        """What monsters and sieges cost its Stability."""
        lines = Sum()
        for tile in self.land(realm):
            if tile.has_monster:
                lines = lines.plus(f"Monsters at {tile}", -1)
        for settlement in self.spaces(realm):
            lines = lines.plus(f"The siege of {settlement.name}", -settlement.siege)
        return lines

    def _terrains_of_whole_areas(self, realm: Realm) -> list[Rule]:
        land = self.land(realm)
        owned = {tile.place for tile in land}
        keys = {tile.terrain for tile in land if self.area_of[tile.place] <= owned}
        return [book_of(self.campaign)[key] for key in sorted(keys)]

    def _own_lines(self, realm: Realm, stat: str) -> Sum:
        lines = Sum.of(stat.capitalize(), getattr(realm, stat))
        for effect in self.effects(realm):
            if effect.stat in (stat, stats.ALL):
                lines = lines.plus(effect.name, effect.amount)
        if stat == "stability":
            lines += self._threats(realm)
        if stat == "loyalty":
            for other in self.partners(realm, Bond.Kind.MARRIAGE):
                if not self.bond(Bond.Kind.WAR, realm, other):
                    lines = lines.plus(f"Marriage with {other.name}", 1)
        for rule in (*self.held(realm, "realm-law"), *self._terrains_of_whole_areas(realm)):
            lines = lines.plus(rule.name, rule.fact(stat), rule.key)
        return lines

    def score(self, realm: Realm, stat: str) -> Sum:
        """A stat with all that modifies it, before Size."""
        own = {name: self._own_lines(realm, name) for name in stats.STATS}
        totals = {name: each.total for name, each in own.items()}
        lines = own[stat].plus("Its stats are out of balance", -stats.imbalance(totals))
        for rule in self.held(realm, "realm-discovery"):
            lines = lines.plus(rule.name, rule.fact(stat), rule.key)
        return lines

    def modifier(self, realm: Realm, stat: str) -> Sum:
        """What a check adds to its die."""
        return self.score(realm, stat).plus("Size", -self.size(realm).total)
