"""What every outcome does to a realm."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from campaigns.models import CampaignRow
from campaigns.rules import audience
from campaigns.rules.sums import Sum, signed
from side_games.realm.difficulty.queries.troubles import effects_of
from side_games.realm.models import Affliction, Dilemma, Effect, Hex, Realm, Settlement, SpyNetwork
from side_games.realm.moves.checks import Check, make_check
from side_games.realm.moves.council import Council
from side_games.realm.rules.checks import Degree
from side_games.realm.rules.stats import MOST_LEVEL

Row = TypeVar("Row", bound=CampaignRow)
_MEDDLED = {"penalty": "modifier", "duration": "duration", "funding": "Funding"}
BRIEF = "until-difficulty"
"""The cause of an effect that ends at the next Difficulty check."""


@dataclass
class Fate:
    """One realm's Difficulty phase: the deeds that outcomes are made of, with any meddling applied."""

    council: Council
    realm: Realm
    degree: str = ""
    """The GM's word, which the next follow-up check takes in place of its dice."""

    def tell(self, text: str) -> None:
        self.council.tell(self.realm, text)

    def find(self, model: type[Row], ref: str) -> Row:
        return next(each for each in self.council.all(model) if each.ref == ref)

    def check(self, stat: str, doing: str, edge: int = 0, more: Sum | None = None) -> Degree:
        if named := self.degree:
            self.degree = ""
            self.tell(f"{doing}: {named}, by the GM's word")
            return Degree(named)
        return make_check(self.council, Check(self.realm, stat, doing, more=more or Sum(), edge=edge)).degree

    @property
    def has_settlements(self) -> bool:
        return bool(self.council.settlements(self.realm))

    @property
    def highest_level(self) -> int:
        return max((each.level for each in self.council.spaces(self.realm)), default=0)

    def meddling(self, what: str) -> int:
        """Uses up any Subtle Manipulation of this kind. It never says whose."""
        flags = self.council.flags(self.realm, f"meddled-{what}")
        for flag in flags:
            self.council.delete(flag)
        if by := sum(flag.amount for flag in flags):
            self.tell(f"Unseen hands change the {_MEDDLED[what]} by {signed(by)}")
        return by

    def meddled(self, amount: int) -> int:
        """A modifier after meddling, which can cancel it but not reverse it."""
        after = amount + self.meddling("penalty")
        return min(0, after) if amount < 0 else max(0, after)

    def affect(self, name: str, stat: str, amount: int, turns: int | None, cause: str = "") -> Effect:
        if turns is not None:
            amount = self.meddled(amount)
            if by := self.meddling("duration"):
                turns = max(0, turns + by)
                # It now lasts for its turns, and no longer ends at the next Difficulty check.
                if cause == BRIEF:
                    cause = ""
        return self.council.affect(self.realm, name, stat, amount, turns, cause=cause, is_difficulty=True)

    def change(self, name: str, stat: str, amount: int) -> None:
        self.council.change_stat(self.realm, stat, Sum.of(name, amount))

    def gain(self, name: str, amount: int) -> int:
        gained = Sum.of(name, amount).plus("Unseen hands", self.meddling("funding"))
        return self.council.fund(self.realm, gained.at_least(0))

    def lose(self, name: str, amount: int) -> int:
        """Returns what the treasury could not pay."""
        return amount + self.council.fund(self.realm, Sum.of(name, -amount))

    def resize(self, settlement: Settlement, by: int) -> None:
        if self.council.move.add(settlement, "level", by, 1, MOST_LEVEL):
            self.council.tell(None, f"{settlement.name} is now level {settlement.level}")

    def cede(self, place: Hex) -> None:
        known = dict.fromkeys([*place.explored_by.split(), self.realm.ref])
        self.council.move.set(place, owner=None, explored_by=" ".join(known))
        self.council.tell(None, f"{self.realm.name} gives up hex {place}")

    def find_spies(self) -> None:
        council = self.council
        spaces = {each.pk: each for each in self.council.spaces(self.realm)}
        hidden = [
            each
            for each in council.all(SpyNetwork)
            if each.settlement_id in spaces and each.realm_id != self.realm.pk and not each.is_discovered
        ]
        if hidden:
            found = council.by_lot(hidden)
            seen_by = audience.union(found.audience, council.circle(self.realm))
            council.move.set(found, is_discovered=True, audience=seen_by)
            owner = council.get(Realm, found.realm_id)
            self.tell(f"A spy network of {owner.name} is found in {spaces[found.settlement_id].name}")

    def ask(self, kind: Dilemma.Kind) -> None:
        self.council.create(Dilemma, realm=self.realm, kind=kind, audience=self.council.circle(self.realm))
        self.tell(f"To decide: {kind.label}")

    def begin(
        self, kind: Affliction.Kind, text: str, effects: Sequence[Effect] = (), **more: Any
    ) -> Affliction:
        self.tell(text)
        return self.council.create(
            Affliction,
            realm=self.realm,
            kind=kind,
            text=text,
            began=self.council.world.turn,
            effects=" ".join(each.ref for each in effects),
            audience=self.council.circle(self.realm),
            **more,
        )

    def end(self, trouble: Affliction, how: str) -> None:
        for effect in effects_of(self.council, trouble):
            self.council.delete(effect)
        self.tell(f"{trouble.get_kind_display()} ends: {how}")
        self.council.delete(trouble)

    def worsen(self, trouble: Affliction, name: str, stat: str) -> None:
        if effect := next(iter(effects_of(self.council, trouble)), None):
            self.council.move.add(effect, "amount", -1, low=-99, high=0)
            self.tell(f"{name}: the penalty is now {signed(effect.amount)}")
        else:
            self.council.move.set(trouble, effects=self.affect(name, stat, -1, None, trouble.kind).ref)
