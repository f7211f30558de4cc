"""The game's page, as one viewer may see it."""

from dataclasses import dataclass, field
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import LogRow
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from princesses.models import Princess
from side_games.facets.models import TOPIC, Combatant, Conflict, Exposure, Facet, Tempo
from side_games.queries import recent_entries

LOG_LENGTH = 6


def combatants(viewer: Member) -> list[Combatant]:
    return list(visible(viewer, Combatant).select_related("princess", "holder"))


def may_engage(viewer: Member, who: Combatant) -> bool:
    return who.is_hero and who.can_fight and who.is_open_to(viewer)


def yet_to_join(viewer: Member) -> list[Princess]:
    joined = set(visible(viewer, Combatant).values_list("princess", flat=True))
    active = visible(viewer, Princess).filter(retirement="")
    return [each for each in active if each.is_open_to(viewer) and each.pk not in joined]


@dataclass(frozen=True)
class Card:
    viewer: Member
    who: Combatant
    facets: list[Facet] = field(default_factory=list)
    dangers: list[tuple[Exposure, Rule]] = field(default_factory=list)

    @property
    def can_act(self) -> bool:
        return self.who.is_open_to(self.viewer)

    @property
    def can_face_dangers(self) -> bool:
        return self.can_act and not self.who.is_down

    @property
    def can_recover(self) -> bool:
        """A GM may let her rest while a danger has hold of her."""
        return not self.who.is_down and (self.viewer.is_gm or not self.dangers)

    @property
    def can_change(self) -> bool:
        """The sheet of the dead is the GM's alone."""
        return self.viewer.is_gm or (self.can_act and not self.is_dead)

    @property
    def slots_used(self) -> int:
        """Conditions and scars take a slot each."""
        return sum(facet.kind != Facet.FACET for facet in self.facets)

    @property
    def removable_facets(self) -> list[Facet]:
        """Only a GM removes a condition or a scar."""
        return [facet for facet in self.facets if self.viewer.is_gm or facet.kind == Facet.FACET]

    @property
    def is_facing_death(self) -> bool:
        return self.who.is_down and self.who.is_hero and not self.who.is_dead

    @property
    def is_dead(self) -> bool:
        """An opponent who is down is dead without a roll."""
        return self.who.is_down and not self.is_facing_death


@dataclass(frozen=True)
class ShownConflict:
    viewer: Member
    row: Conflict

    @property
    def can_act(self) -> bool:
        return self.row.is_open_to(self.viewer)

    @property
    def can_roll(self) -> bool:
        """A GM may allow a second exchange in one turn."""
        return self.viewer.is_gm or (self.can_act and not self.row.acted)


@dataclass(frozen=True)
class Board:
    """Lazy, so that a stale region costs only its own queries."""

    viewer: Member

    @cached_property
    def tempo(self) -> Tempo:
        # There is no row until someone takes the field.
        return visible(self.viewer, Tempo).first() or Tempo()

    @cached_property
    def _combatants(self) -> list[Combatant]:
        return combatants(self.viewer)

    @cached_property
    def cards(self) -> list[Card]:
        """The viewer's own come first, then the other heroes."""
        book = book_of(self.viewer.campaign)
        cards = {who.pk: Card(self.viewer, who) for who in self._combatants}
        # Another move may add a combatant between these reads.
        for facet in visible(self.viewer, Facet).filter(combatant__in=list(cards)):
            cards[facet.combatant_id].facets.append(facet)
        for exposure in visible(self.viewer, Exposure).filter(combatant__in=list(cards)):
            cards[exposure.combatant_id].dangers.append((exposure, book[exposure.rule]))
        return sorted(cards.values(), key=lambda card: (not card.can_act, not card.who.is_hero))

    @cached_property
    def conflicts(self) -> list[ShownConflict]:
        """The viewer's own come first."""
        rows = visible(self.viewer, Conflict).select_related("hero__princess", "foe__princess")
        return sorted((ShownConflict(self.viewer, row) for row in rows), key=lambda each: not each.can_act)

    @property
    def can_engage(self) -> bool:
        standing = [who for who in self._combatants if not who.is_down]
        return len(standing) > 1 and any(may_engage(self.viewer, who) for who in standing)

    @cached_property
    def _entries(self) -> list[LogRow]:
        return recent_entries(self.viewer, TOPIC, LOG_LENGTH)

    @property
    def latest_entries(self) -> list[LogRow]:
        """At most one, which stands beside the conflicts."""
        return self._entries[:1]

    @property
    def earlier_entries(self) -> list[LogRow]:
        return self._entries[1:]
