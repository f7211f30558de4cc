"""A realm's sheet: the part that everyone knows, and the whole."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from campaigns.rules.sums import Sum, signed
from side_games.realm.economics.rules.sums import army_strength
from side_games.realm.models import Bond, Edge, Effect, Holding, Leader, Realm, Settlement, SpyNetwork
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.public import PublicRealm
from side_games.realm.rules.stats import STATS
from side_games.realm.sheet.queries.reports import ledger


@dataclass(frozen=True)
class KnownNetwork:
    ref: str
    place: str
    owner: PublicRealm | None = None
    """None for the realm's own."""
    is_exposed: bool = False
    """Whether the host has found one of the realm's own. Only a GM is told."""


@dataclass
class PublicSheet:
    """What any member may know of a realm."""

    _atlas: Atlas
    _realm: Realm

    @cached_property
    def realm(self) -> PublicRealm:
        return PublicRealm.of(self._realm)

    @cached_property
    def ruler(self) -> Leader | None:
        return next((each for each in self._leaders() if each.is_ruler), None)

    @cached_property
    def hexes(self) -> int:
        return len(self._atlas.land(self._realm))

    @cached_property
    def laws(self) -> list[Holding]:
        return self._holdings("realm-law")

    @cached_property
    def bonds(self) -> list[tuple[Bond, PublicRealm]]:
        """Each with the realm at its other end."""
        found = []
        for bond in self._atlas.all(Bond):
            if bond.one_id == self._realm.pk:
                found.append((bond, self._other_realm(bond.other_id)))
            elif bond.other_id == self._realm.pk:
                found.append((bond, self._other_realm(bond.one_id)))
        return found

    def _other_realm(self, pk: int) -> PublicRealm:
        return PublicRealm.of(self._atlas.get(Realm, pk))

    def _leaders(self) -> list[Leader]:
        """The ruler comes first."""
        own = [each for each in self._atlas.all(Leader) if each.realm_id == self._realm.pk]
        return sorted(own, key=lambda each: not each.is_ruler)

    def _holdings(self, kind: str) -> list[Holding]:
        own = [each for each in self._atlas.all(Holding) if each.realm_id == self._realm.pk]
        return [each for each in own if each.rule.startswith(f"{kind}/")]


@dataclass
class Sheet(PublicSheet):
    """For those who run the realm."""

    _viewer: Member

    @cached_property
    def stats(self) -> list[tuple[str, Sum]]:
        return [(stat, self._atlas.modifier(self._realm, stat)) for stat in STATS]

    @cached_property
    def size(self) -> Sum:
        return self._atlas.size(self._realm)

    @cached_property
    def funding(self) -> Sum:
        return ledger(self._atlas, self._realm)

    @cached_property
    def armies(self) -> int:
        return self._realm.armies

    @cached_property
    def army_strength(self) -> int:
        return army_strength(self._atlas.modifier(self._realm, "stability"), self.armies).total

    @cached_property
    def is_done(self) -> bool:
        return self._realm.ready_at == self._atlas.world.moment

    @cached_property
    def leaders(self) -> list[Leader]:
        return self._leaders()

    @cached_property
    def discoveries(self) -> list[Holding]:
        return self._holdings("realm-discovery")

    @cached_property
    def effects(self) -> list[tuple[Effect, str]]:
        """Each with how long it lasts."""
        return [(each, self._duration(each)) for each in self._atlas.effects(self._realm)]

    @cached_property
    def edges(self) -> list[tuple[Edge, PublicRealm | None, str]]:
        """Each with the realm that it applies against, if it is only one, and with what it gives."""
        found = []
        for edge in self._atlas.all(Edge):
            if edge.realm_id == self._realm.pk:
                against = self._other_realm(edge.against_id) if edge.against_id else None
                found.append((edge, against, _terms_of(edge)))
        return found

    @cached_property
    def networks(self) -> list[KnownNetwork]:
        """Its own, and then the foreign ones that it has found at home."""
        at_home = {each.pk for each in self._atlas.spaces(self._realm)}
        own = []
        foreign = []
        for network in self._atlas.all(SpyNetwork):
            settlement = self._atlas.get(Settlement, network.settlement_id)
            if network.realm_id == self._realm.pk:
                is_exposed = self._viewer.is_gm and network.is_discovered
                own.append(KnownNetwork(network.ref, settlement.name, is_exposed=is_exposed))
            elif network.is_discovered and settlement.pk in at_home:
                foreign.append(
                    KnownNetwork(network.ref, settlement.name, self._other_realm(network.realm_id))
                )
        return [*own, *foreign]

    def _duration(self, effect: Effect) -> str:
        if effect.is_war_scar:
            return "fading by 1 a turn in peace"
        if effect.turns_left is None:
            return "until it is lifted"
        if effect.turns_left == 0:
            return "until this turn ends"
        turn = self._atlas.world.turn
        # The turn in which an effect begins is not counted against it. Every later one is.
        if effect.began == turn:
            return f"until turn {turn + effect.turns_left} ends"
        return f"until turn {turn + effect.turns_left - 1} ends"


def _terms_of(edge: Edge) -> str:
    """Such as "+2 and advantage once, until turn 5 ends"."""
    gifts = []
    if edge.amount:
        gifts.append(signed(edge.amount))
    if edge.gives_advantage:
        gifts.append("advantage")
    terms = " and ".join(gifts)
    if edge.is_used_up:
        terms += " once"
    if edge.last_turn:
        terms += f", until turn {edge.last_turn} ends"
    return terms
