"""One lazy object for each page, so that a stale region costs only its own queries."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import Member
from campaigns.notes.rendering import topics_for
from campaigns.queries import LogRow
from catalogue.queries import book_of
from side_games.queries import recent_entries
from side_games.tarot.models import Discard, Participant
from side_games.tarot.queries import challenges, downtime, party
from side_games.tarot.queries.challenges import ShownChallenge
from side_games.tarot.queries.party import NameTag, Party, ShownDeathblow, ShownExcursion
from side_games.tarot.rules.cards import DECK, GROUPS, Card
from side_games.tarot.rules.meanings import question_of
from side_games.tarot.rules.skills import HARDEST

LOG_LENGTH = 8


@dataclass(frozen=True)
class PartyPage:
    viewer: Member

    # The hardest is offered only in the dialog.
    difficulties = range(1, HARDEST)

    @cached_property
    def _party(self) -> Party:
        return party.party_of(self.viewer)

    @cached_property
    def mine(self) -> list[NameTag]:
        return [tag for tag in self._party.values() if tag.is_mine]

    @cached_property
    def others(self) -> list[NameTag]:
        """Those who have left or died come last."""
        others = [tag for tag in self._party.values() if not tag.is_mine]
        return sorted(others, key=lambda tag: not tag.who.is_present)

    @cached_property
    def _challenges(self) -> list[ShownChallenge]:
        return challenges.recent_challenges(self.viewer, self._party)

    @cached_property
    def in_sight(self) -> list[ShownChallenge]:
        """The undecided challenges, the latest and the viewer's own latest. The viewer's come first."""
        own = [each for each in self._challenges if each.is_mine]
        latest = self._challenges[:1] + own[:1]
        in_sight = [each for each in self._challenges if each.is_live or each in latest]
        return sorted(in_sight, key=lambda each: not each.is_mine)

    @cached_property
    def in_a_contest(self) -> set[int]:
        """Those with cards still to draw. Their solo buttons would look just like the contest's."""
        contests = [each for each in self._challenges if each.row.second_id and not each.row.result]
        return {side.tag.who.pk for contest in contests for side in contest.sides}

    @cached_property
    def earlier(self) -> list[ShownChallenge]:
        return [each for each in self._challenges if each not in self.in_sight]

    @property
    def table_topics(self) -> str:
        last_words = [each.row.words for each in self.deathblows]
        return f"tarot princesses {topics_for(*last_words)}"

    @cached_property
    def deathblows(self) -> list[ShownDeathblow]:
        return party.deathblows(self.viewer, self._party)

    @cached_property
    def excursions(self) -> list[ShownExcursion]:
        return party.excursions(self._party)

    @cached_property
    def can_join(self) -> bool:
        return bool(party.yet_to_join(self.viewer))

    @property
    def is_newcomer(self) -> bool:
        """A player with no name tag yet, for whom joining is the next thing to do."""
        return not self.viewer.is_gm and not self.mine

    @property
    def can_start_excursion(self) -> bool:
        return self.viewer.is_gm and party.can_act_for_anyone(self._party)

    @cached_property
    def cards_left(self) -> int:
        return len(DECK) - visible(self.viewer, Discard).count()

    @cached_property
    def entries(self) -> list[LogRow]:
        return recent_entries(self.viewer, Participant.topic, LOG_LENGTH)


@dataclass(frozen=True)
class ShownCard:
    card: Card
    is_drawn: bool
    question: str


@dataclass(frozen=True)
class DeckPage:
    viewer: Member

    @cached_property
    def _drawn(self) -> set[int]:
        return set(visible(self.viewer, Discard).values_list("card", flat=True))

    @property
    def cards_left(self) -> int:
        return len(DECK) - len(self._drawn)

    @cached_property
    def groups(self) -> list[tuple[str, list[ShownCard]]]:
        book = book_of(self.viewer.campaign)

        def show(card: Card) -> ShownCard:
            question = question_of(book, card) if card.is_major else ""
            return ShownCard(card, card.number in self._drawn, question)

        return [(heading, [show(card) for card in cards]) for heading, cards in GROUPS.items()]


@dataclass(frozen=True)
class DowntimePage:
    viewer: Member

    @property
    def topics(self) -> str:
        texts = [text for each in self.petitions for text in (each.row.wish, each.row.reading)]
        return f"tarot princesses {topics_for(*texts)}"

    @cached_property
    def petitions(self) -> list[downtime.ShownPetition]:
        return downtime.petitions(self.viewer)

    @cached_property
    def can_ask(self) -> bool:
        return bool(party.played_by(self.viewer))
