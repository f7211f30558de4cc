from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.queries import ShownEntry, show_entry
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from side_games.facets.models import TOPIC, Combatant, Conflict, Exposure, Facet, Tempo
from side_games.facets.rules import outcomes

RECENT = 6


@dataclass(frozen=True)
class Card:
    who: Combatant
    is_mine: bool
    facets: list[Facet]
    dangers: list[tuple[Exposure, Rule]]

    @property
    def slots_used(self) -> int:
        return sum(facet.kind != Facet.FACET for facet in self.facets)


@dataclass(frozen=True)
class Board:
    tempo: Tempo
    cards: list[Card]
    """The viewer's own come first, here and in `conflicts`."""
    conflicts: list[tuple[Conflict, bool]]

    @property
    def can_engage(self) -> bool:
        standing = [card for card in self.cards if not card.who.is_down]
        return len(standing) > 1 and any(card.is_mine and card.who.is_hero for card in standing)


def combatants(viewer: Member) -> list[Combatant]:
    return list(visible(viewer, Combatant).select_related("princess", "holder"))


def board(viewer: Member) -> Board:
    book = book_of(viewer.campaign)
    cards = {who.pk: Card(who, who.is_open_to(viewer), [], []) for who in combatants(viewer)}
    # Another move may add a combatant between these reads.
    for facet in visible(viewer, Facet).filter(combatant__in=list(cards)):
        cards[facet.combatant_id].facets.append(facet)
    for exposure in visible(viewer, Exposure).filter(combatant__in=list(cards)):
        cards[exposure.combatant_id].dangers.append((exposure, book[exposure.rule]))
    conflicts = visible(viewer, Conflict).select_related("hero__princess", "foe")
    return Board(
        visible(viewer, Tempo).first() or Tempo(),
        sorted(cards.values(), key=lambda card: (not card.is_mine, not card.who.is_hero)),
        sorted(((each, each.is_open_to(viewer)) for each in conflicts), key=lambda pair: not pair[1]),
    )


def recent(viewer: Member) -> list[ShownEntry]:
    entries = visible(viewer, Entry).filter(news__topics__has_key=TOPIC).order_by("-pk")
    return [show_entry(viewer, each) for each in entries.select_related("actor").defer("undo_data")[:RECENT]]


@dataclass(frozen=True)
class Chance:
    label: str
    colour: str
    exact: Fraction
    percent: str
    brings: str


@dataclass(frozen=True)
class Forecast:
    pool: Sum
    chances: list[Chance]


def forecast(pool: Sum, brings: Callable[[str], str]) -> Forecast:
    """Each outcome's odds, best first, with what it would bring."""
    return Forecast(
        pool,
        [
            Chance(outcomes.LABELS[name], outcomes.CORE[name], chance, outcomes.percent(chance), brings(name))
            for name, chance in reversed(outcomes.odds(pool.total).items())
        ],
    )
