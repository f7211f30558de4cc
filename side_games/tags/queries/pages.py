"""One lazy object for each page, so that a stale region costs only its own queries."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import LogRow
from catalogue.rules.entries import Rule
from princesses.models import Princess
from side_games.queries import recent_entries
from side_games.tags.models import TOPIC, Bearer
from side_games.tags.queries import actions, board
from side_games.tags.queries.board import Card
from side_games.tags.queries.deeds import ShownDeed, recent_deeds

LOG_LENGTH = 12


@dataclass(frozen=True)
class BoardPage:
    viewer: Member

    @cached_property
    def _cards(self) -> list[Card]:
        return board.cards(self.viewer)

    @cached_property
    def heroes(self) -> list[Card]:
        return [card for card in self._cards if card.bearer.is_hero]

    @cached_property
    def scenes_and_challenges(self) -> list[Card]:
        return [card for card in self._cards if not card.bearer.is_hero]

    @cached_property
    def could_join(self) -> list[Princess]:
        return board.could_join(self.viewer)

    @cached_property
    def put_away(self) -> list[Bearer]:
        return list(visible(self.viewer, Bearer).filter(put_away=True).select_related("princess"))

    @cached_property
    def _deeds(self) -> list[ShownDeed]:
        return recent_deeds(self.viewer)

    @cached_property
    def deeds_in_sight(self) -> list[ShownDeed]:
        """The latest. A friend's roll does not hide Power that a player has yet to spend."""
        in_sight = self._deeds[:1]
        if self.viewer.is_gm:
            return in_sight
        own = [each for each in self._deeds if each.deed.is_open_to(self.viewer)]
        if own and own[0].may_spend and own[0] not in in_sight:
            in_sight.append(own[0])
        return in_sight

    @cached_property
    def earlier_deeds(self) -> list[ShownDeed]:
        return [each for each in self._deeds if each not in self.deeds_in_sight]

    @cached_property
    def entries(self) -> list[LogRow]:
        return recent_entries(self.viewer, TOPIC, LOG_LENGTH)


@dataclass(frozen=True)
class ShownAction:
    rule: Rule

    @property
    def key(self) -> str:
        return self.rule.key

    @property
    def effects(self) -> tuple[str, ...]:
        return tuple(self.rule.fact("effects"))

    @property
    def is_reaction(self) -> bool:
        return "Lessen" in self.effects


@dataclass(frozen=True)
class ActionsPage:
    viewer: Member
    query: str

    @cached_property
    def groups(self) -> list[tuple[str, list[ShownAction]]]:
        found = actions.grouped(self.viewer.campaign, self.query)
        return [(heading, [ShownAction(rule) for rule in rules]) for heading, rules in found.items()]

    @cached_property
    def heroes(self) -> list[Bearer]:
        return board.heroes_of(self.viewer)
