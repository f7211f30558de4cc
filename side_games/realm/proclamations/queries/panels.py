"""What a realm's page shows of its proclamations."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from campaigns.rules.sums import Sum
from side_games.realm.models import Bond, Bounty, Proclamation, Realm, Sentence, Speech
from side_games.realm.proclamations import rules
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.queries.objections import objection
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.checks import BOOST_PRICE

RECENT = 3


@dataclass(frozen=True)
class DraftedSentence:
    row: Sentence
    meaning: str
    fault: str
    suggests: list[str]
    may_change: bool
    powers: list[tuple[str, rules.Power]]


@dataclass
class DraftPanel:
    """This turn's proclamation, for those who run the realm."""

    _atlas: Atlas
    _viewer: Member
    _realm: Realm

    @cached_property
    def speech(self) -> Speech | None:
        return speeches.speech_of(self._atlas, self._realm)

    @cached_property
    def sentences(self) -> list[DraftedSentence]:
        rows = speeches.sentences_of(self._atlas, self._realm)
        return [self._drafted(row, is_first=row == rows[0]) for row in rows]

    @cached_property
    def has_room(self) -> bool:
        return len(self.sentences) < rules.MOST_SENTENCES

    @cached_property
    def modifier(self) -> Sum:
        wanted = self.speech.boost if self.speech else 0
        affordable = min(wanted, self._realm.funding // BOOST_PRICE)
        loyalty = self._atlas.modifier(self._realm, "loyalty")
        return (loyalty + speeches.penalties(self._atlas, self._realm)).plus("Funding", affordable)

    @cached_property
    def dc(self) -> Sum:
        return speeches.difficulty(self._atlas, self._realm)

    @cached_property
    def peacemakers(self) -> list[str]:
        """The names of the enemies that have declared for peace with it."""
        names = []
        for enemy in self._atlas.partners(self._realm, Bond.Kind.WAR):
            offers = self._atlas.flags(enemy, rules.OFFERED_PEACE)
            if any(offer.against_id == self._realm.pk for offer in offers):
                names.append(enemy.name)
        return names

    @cached_property
    def _powers(self) -> list[tuple[str, rules.Power]]:
        return [
            (name, power)
            for name, power in rules.POWERS.items()
            if speeches.is_possible(self._atlas, self._realm, name)
            and (self._viewer.is_gm or name != "ruling")
        ]

    def _drafted(self, sentence: Sentence, is_first: bool) -> DraftedSentence:
        fault = objection(self._atlas, self._realm, sentence)
        return DraftedSentence(
            row=sentence,
            meaning=speeches.describe(self._atlas, self._realm, sentence),
            fault=fault.reason if fault else "",
            suggests=rules.suggested_stats(sentence.text),
            may_change=self._viewer.is_gm or not sentence.is_ruled,
            powers=[(name, power) for name, power in self._powers if is_first or not power.is_first_only],
        )


@dataclass
class ExpectationsPanel:
    """What the realm owes its people, for those who run it."""

    _atlas: Atlas
    _realm: Realm

    @cached_property
    def bounties(self) -> list[Bounty]:
        return speeches.bounties_of(self._atlas, self._realm)

    @cached_property
    def stagnation(self) -> int:
        effects = self._atlas.effects(self._realm)
        return sum(each.amount for each in effects if each.cause == rules.STAGNATION)

    @cached_property
    def promises(self) -> list[str]:
        return [
            label
            for action, label in rules.PROMISES.items()
            if self._atlas.flags(self._realm, f"promised-{action}")
        ]

    @cached_property
    def silent_turns(self) -> int:
        return self._realm.silent_turns

    @cached_property
    def is_empty(self) -> bool:
        return not (self.bounties or self.stagnation or self.promises or self.silent_turns)


@dataclass
class HistoryPanel:
    """What the realm has proclaimed, for every member."""

    _atlas: Atlas
    _viewer: Member
    _realm: Realm

    @cached_property
    def recent(self) -> list[Proclamation]:
        return self._latest[:RECENT]

    @cached_property
    def has_more(self) -> bool:
        return len(self._latest) > RECENT

    @cached_property
    def may_claim(self) -> bool:
        if self._realm.state != Realm.State.ABANDONED:
            return False
        return self._viewer.is_gm or speeches.is_free_to_claim(self._atlas, self._viewer)

    @cached_property
    def _latest(self) -> list[Proclamation]:
        # One more than is shown tells whether there are more.
        return list(Proclamation.objects.filter(realm=self._realm).order_by("-turn")[: RECENT + 1])
