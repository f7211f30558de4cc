"""The page objects of a realm and of its reports. Each part is read only if a region draws it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from side_games.realm.difficulty.queries.panels import DifficultyPanel
from side_games.realm.economics.queries.panels import GoodsPanel, OrdersPanel
from side_games.realm.map.queries.panels import MapPanel
from side_games.realm.map.queries.sight import Sight
from side_games.realm.models import Hex, Note, Realm, World
from side_games.realm.models.realm import Phase
from side_games.realm.proclamations.queries.panels import DraftPanel, ExpectationsPanel, HistoryPanel
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import knows_secrets, realms_run_by
from side_games.realm.queries.public import PublicRealm
from side_games.realm.sheet.queries.reports import notes_for
from side_games.realm.sheet.queries.sheets import PublicSheet, Sheet
from side_games.realm.turn.queries import waits_for

LATEST = 5


@dataclass(frozen=True)
class Secrets:
    """All that only those who run a realm may see of it."""

    sheet: Sheet
    draft: DraftPanel
    expectations: ExpectationsPanel
    orders: OrdersPanel
    goods: GoodsPanel
    difficulty: DifficultyPanel | None


@dataclass
class Board:
    """The game's page, as one member sees it. With no realm it is the overview."""

    _atlas: Atlas
    _viewer: Member
    _realm: Realm | None

    @cached_property
    def secrets(self) -> Secrets | None:
        """The page's one check of who runs the realm. The panels inside take it as made."""
        atlas = self._atlas
        realm = self._realm
        if realm is None or not knows_secrets(self._atlas, self._viewer, realm):
            return None
        has_ended = realm.state == Realm.State.ENDED
        return Secrets(
            sheet=Sheet(atlas, realm, self._viewer),
            draft=DraftPanel(atlas, self._viewer, realm),
            expectations=ExpectationsPanel(atlas, realm),
            orders=OrdersPanel(atlas, self._viewer, realm),
            goods=GoodsPanel(atlas, realm),
            difficulty=None if has_ended else DifficultyPanel(atlas, self._viewer, realm),
        )

    @cached_property
    def realm(self) -> PublicRealm | None:
        return PublicRealm.of(self._realm) if self._realm else None

    @cached_property
    def public_sheet(self) -> PublicSheet | None:
        return PublicSheet(self._atlas, self._realm) if self._realm else None

    @cached_property
    def history(self) -> HistoryPanel | None:
        return HistoryPanel(self._atlas, self._viewer, self._realm) if self._realm else None

    @cached_property
    def map(self) -> MapPanel:
        return MapPanel(Sight(self._atlas, self._viewer), self._realm)

    @cached_property
    def world(self) -> World:
        return self._atlas.world

    @cached_property
    def phases(self) -> list[Phase]:
        return list(Phase)

    @cached_property
    def can_act(self) -> bool:
        return self.secrets is not None and self._realm in self._atlas.realms

    @cached_property
    def has_map(self) -> bool:
        return bool(self._atlas.all(Hex))

    @cached_property
    def realm_count(self) -> int:
        """How many have not ended."""
        return len(self._atlas.realms)

    @cached_property
    def realms(self) -> list[tuple[PublicSheet, bool]]:
        """Each with whether the viewer runs it as a player. Those that have ended come last."""
        ordered = sorted(self._atlas.all(Realm), key=lambda each: each.state == Realm.State.ENDED)
        is_player = not self._viewer.is_gm
        return [
            (PublicSheet(self._atlas, each), is_player and knows_secrets(self._atlas, self._viewer, each))
            for each in ordered
        ]

    @cached_property
    def waiting(self) -> list[Realm]:
        """Only a GM is told: who is waited for at Defence gives away who is under attack."""
        return waits_for(self._atlas) if self._viewer.is_gm else []

    @cached_property
    def latest(self) -> list[Note]:
        own_realm = self._realm if self.secrets else None
        return list(notes_for(self._atlas, own_realm).order_by("-pk")[:LATEST])


@dataclass
class Report:
    """One turn's notes. With no realm, or for someone who does not run it, they are only the public news."""

    _atlas: Atlas
    _viewer: Member
    _realm: Realm | None
    turn: int

    @cached_property
    def realm(self) -> PublicRealm | None:
        return PublicRealm.of(self._realm) if self._realm else None

    @cached_property
    def has_secrets(self) -> bool:
        return self._realm is not None and knows_secrets(self._atlas, self._viewer, self._realm)

    @cached_property
    def is_over(self) -> bool:
        return self.turn < self._atlas.world.turn

    @cached_property
    def notes(self) -> list[Note]:
        own_realm = self._realm if self.has_secrets else None
        return list(notes_for(self._atlas, own_realm).filter(turn=self.turn))


def home_of(atlas: Atlas, viewer: Member) -> Realm | None:
    """The realm that the game's page opens on. A GM runs them all, and gets the overview."""
    if viewer.is_gm:
        return None
    return next(iter(realms_run_by(atlas, viewer)), None)
