from django.db import models

from campaigns import limits
from campaigns.models import between
from campaigns.rules.sums import Sum
from side_games.models import Carriable
from side_games.tarot.models.base import LAST_CARD, TarotRow
from side_games.tarot.models.participants import Participant
from side_games.tarot.rules.cards import DECK, SUITS, Card
from side_games.tarot.rules.challenges import CALLED_OFF, DISRUPTED, FIRST, SECOND, SIDES, Play
from side_games.tarot.rules.skills import HARDEST, HIGHEST_SKILL, STARS, performance

_SIDES = [(side, side) for side in SIDES]
_RESULTS = [(result, result) for result in (*SIDES, DISRUPTED, CALLED_OFF)]


class Discard(TarotRow):
    """A card that is out of the deck. The rest have no order, so there is none to leak."""

    card = models.PositiveSmallIntegerField()

    class Meta(TarotRow.Meta):
        constraints = [
            *TarotRow.Meta.constraints,
            between("card", 0, LAST_CARD),
            models.UniqueConstraint(fields=["campaign", "card"], name="a_tarot_card_is_drawn_once"),
        ]


class Challenge(TarotRow, Carriable):
    """With a second participant, a contest."""

    result_fields = ("result",)

    first = models.ForeignKey(Participant, models.RESTRICT, related_name="+")
    second = models.ForeignKey(Participant, models.RESTRICT, null=True, related_name="+")
    aim = models.CharField(max_length=limits.NAME, blank=True)
    difficulty = models.PositiveSmallIntegerField(default=0)
    is_dangerous = models.BooleanField(default=False)
    answer = models.BooleanField(null=True, blank=True)
    first_blessed = models.BooleanField(default=False)
    second_blessed = models.BooleanField(default=False)
    first_cursed = models.BooleanField(default=False)
    second_cursed = models.BooleanField(default=False)
    ruling = models.CharField(max_length=10, choices=_RESULTS, blank=True)
    result = models.CharField(max_length=10, choices=_RESULTS, blank=True)
    # Who lost a star by it, so that the star comes back if the result is overturned.
    hurt = models.CharField(max_length=10, choices=_SIDES, blank=True)

    class Meta(TarotRow.Meta):
        constraints = [*TarotRow.Meta.constraints, between("difficulty", 0, HARDEST)]

    @property
    def sides(self) -> dict[str, Participant]:
        return {FIRST: self.first, SECOND: self.second} if self.second else {FIRST: self.first}

    def sides_that_are(self, state: str) -> list[str]:
        return [side for side in SIDES if getattr(self, f"{side}_{state}")]

    @property
    def headline(self) -> str:
        if self.result == DISRUPTED:
            return "Powers clash: talk it over, then the GM rules"
        if self.result not in SIDES:
            return self.result.capitalize()
        if self.second:
            return f"{self.sides[self.result]} wins the contest"
        return f"{self.first} {'succeeds' if self.result == FIRST else 'fails'}"


class Draw(TarotRow):
    """One card of a challenge, with the skill and stars as they stood."""

    challenge = models.ForeignKey(Challenge, models.RESTRICT, related_name="draws")
    side = models.CharField(max_length=10, choices=_SIDES)
    round = models.PositiveSmallIntegerField(default=1)
    card = models.PositiveSmallIntegerField()
    suit = models.CharField(max_length=10, choices=[(suit, suit.title()) for suit in SUITS])
    skill = models.PositiveSmallIntegerField()
    stars_lost = models.PositiveSmallIntegerField()

    class Meta(TarotRow.Meta):
        constraints = [
            *TarotRow.Meta.constraints,
            between("card", 0, LAST_CARD),
            between("skill", 0, HIGHEST_SKILL),
            between("stars_lost", 0, STARS),
            models.UniqueConstraint(fields=["challenge", "side", "round"], name="one_tarot_card_a_round"),
        ]

    @property
    def face(self) -> Card:
        return DECK[self.card]

    @property
    def level(self) -> Sum:
        return performance(self.suit, self.skill, self.stars_lost, self.face)

    @property
    def play(self) -> Play:
        return Play(self.face, self.level.total)
