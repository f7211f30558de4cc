"""What one member knows of the map. Whatever draws or describes a hex asks here."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from side_games.realm.models import Hex, Realm, Resource, Settlement
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import realms_run_by
from side_games.realm.rules.hexes import Place


@dataclass
class Sight:
    """The fog of war: a GM sees every hex, and a player those that their realms own or have explored."""

    atlas: Atlas
    viewer: Member

    @cached_property
    def own_realms(self) -> list[Realm]:
        return realms_run_by(self.atlas, self.viewer)

    @cached_property
    def known(self) -> dict[Place, Hex]:
        return {
            each.place: each
            for each in self.atlas.all(Hex)
            if self.viewer.is_gm or any(map(each.is_known_to, self.own_realms))
        }

    def terrain(self, tile: Hex) -> Rule | None:
        return book_of(self.atlas.campaign)[tile.terrain] if tile.place in self.known else None

    def sees_monster(self, tile: Hex) -> bool:
        return tile.has_monster and tile.place in self.known

    def runs(self, tile: Hex) -> bool:
        return self.viewer.is_gm or any(each.pk == tile.owner_id for each in self.own_realms)

    def resources(self, tile: Hex, spaces: list[Settlement]) -> list[Resource]:
        held_in = {each.pk for each in spaces}
        if not (held_in and self.runs(tile)):
            return []
        return [each for each in self.atlas.all(Resource) if each.settlement_id in held_in]
