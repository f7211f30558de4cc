"""What the game's page shows. Each part is read only if a region draws it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from campaigns.rules.sums import Sum
from side_games.realm.models import (
    Bond,
    Edge,
    Effect,
    Hex,
    Holding,
    Leader,
    Note,
    Realm,
    Settlement,
    SpyNetwork,
)
from side_games.realm.moves.turn import waits_for
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import STATS
from side_games.realm.sheet.queries.reports import ledger, notes_for

LATEST = 5


@dataclass(frozen=True)
class PublicSheet:
    """What anyone may know of a realm."""

    atlas: Atlas
    realm: Realm

    def _leaders(self) -> list[Leader]:
        own = (each for each in self.atlas.all(Leader) if each.realm_id == self.realm.pk)
        return sorted(own, key=lambda each: not each.is_ruler)

    def _holdings(self, kind: str) -> list[Holding]:
        held = self.atlas.all(Holding)
        return [each for each in held if each.realm_id == self.realm.pk and each.rule.startswith(f"{kind}/")]

    def ruler(self) -> Leader | None:
        return next((each for each in self._leaders() if each.is_ruler), None)

    def hexes(self) -> int:
        return len(self.atlas.land(self.realm))

    def laws(self) -> list[Holding]:
        return self._holdings("realm-law")

    def bonds(self) -> list[tuple[Bond, Realm]]:
        pk = self.realm.pk
        return [
            (each, self.atlas.get(Realm, each.other_id if each.one_id == pk else each.one_id))
            for each in self.atlas.all(Bond)
            if pk in (each.one_id, each.other_id)
        ]


class Sheet(PublicSheet):
    """For those who run it."""

    def stats(self) -> list[tuple[str, Sum]]:
        return [(stat, self.atlas.modifier(self.realm, stat)) for stat in STATS]

    def size(self) -> Sum:
        return self.atlas.size(self.realm)

    def funding(self) -> Sum:
        return ledger(self.atlas, self.realm)

    def army_strength(self) -> int:
        return self.atlas.modifier(self.realm, "stability").total // self.realm.armies

    def is_done(self) -> bool:
        return self.realm.ready_at == self.atlas.world.moment

    def leaders(self) -> list[Leader]:
        return self._leaders()

    def discoveries(self) -> list[Holding]:
        return self._holdings("realm-discovery")

    def effects(self) -> list[Effect]:
        return self.atlas.effects(self.realm)

    def edges(self) -> list[tuple[Edge, Realm | None]]:
        return [
            (each, self.atlas.get(Realm, each.against_id) if each.against_id else None)
            for each in self.atlas.all(Edge)
            if each.realm_id == self.realm.pk
        ]

    def networks(self) -> list[tuple[SpyNetwork, Settlement, Realm | None]]:
        """Its own, and then the foreign ones that it has found at home, each with whose it is."""
        atlas, at_home = self.atlas, {each.pk for each in self.atlas.spaces(self.realm)}
        found: list[tuple[SpyNetwork, Settlement, Realm | None]] = []
        for each in atlas.all(SpyNetwork):
            is_own = each.realm_id == self.realm.pk
            if is_own or (each.is_discovered and each.settlement_id in at_home):
                owner = None if is_own else atlas.get(Realm, each.realm_id)
                found.append((each, atlas.get(Settlement, each.settlement_id), owner))
        return sorted(found, key=lambda each: each[2] is not None)


@dataclass
class Board:
    atlas: Atlas
    viewer: Member
    realm: Realm | None

    @cached_property
    def runs(self) -> bool:
        return self.realm is not None and self.atlas.runs(self.viewer, self.realm)

    @property
    def can_act(self) -> bool:
        return self.runs and self.realm in self.atlas.realms

    @property
    def sheet(self) -> PublicSheet | None:
        return (Sheet if self.runs else PublicSheet)(self.atlas, self.realm) if self.realm else None

    def has_map(self) -> bool:
        return bool(self.atlas.all(Hex))

    def realms(self) -> list[tuple[PublicSheet, bool]]:
        """Each with whether the viewer runs it."""
        ordered = sorted(self.atlas.all(Realm), key=lambda each: each.state == Realm.State.ENDED)
        return [(PublicSheet(self.atlas, each), self.atlas.runs(self.viewer, each)) for each in ordered]

    def waiting(self) -> list[Realm]:
        """Only a GM is told: who is waited for at Defence gives away who is under attack."""
        return waits_for(self.atlas) if self.viewer.is_gm else []

    @cached_property
    def latest(self) -> list[Note]:
        return list(notes_for(self.atlas, self.viewer, self.realm).order_by("-pk")[:LATEST])


def home_of(atlas: Atlas, viewer: Member) -> Realm | None:
    """The realm that the game's page opens on. A GM runs them all, and gets the overview."""
    if viewer.is_gm:
        return None
    return next((realm for realm in atlas.realms if atlas.runs(viewer, realm)), None)
