"""What happens around the challenges: deathblows, excursions and downtime."""

from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField, GameSessionField
from campaigns.models import between
from campaigns.rules.audience import GMS
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from side_games.models import Carriable
from side_games.tarot.models.base import LAST_CARD, TarotRow
from side_games.tarot.models.participants import Participant
from side_games.tarot.rules.cards import DECK, Card

LONGEST_SPEECH = 2000
SPREAD_FIELDS = ("helps", "hinders", "outcome")


class Deathblow(TarotRow):
    """It exists while it hangs over its target. The chronicle keeps how it ended."""

    target = models.OneToOneField(Participant, models.RESTRICT, related_name="+")
    striker = models.ForeignKey(Participant, models.RESTRICT, null=True, related_name="+")
    words = models.TextField(max_length=LONGEST_SPEECH, blank=True)
    shift = models.CharField(max_length=limits.NAME, blank=True)
    has_spoken = models.BooleanField(default=False)


class Excursion(TarotRow):
    """It exists until the travellers are back."""

    name = models.CharField(max_length=limits.NAME)
    driver = models.CharField(max_length=limits.NAME)
    segments = models.PositiveSmallIntegerField(default=4)
    filled = models.PositiveSmallIntegerField(default=0)

    class Meta(TarotRow.Meta):
        constraints = [
            *TarotRow.Meta.constraints,
            between("segments", FEWEST_SEGMENTS, MOST_SEGMENTS),
            models.CheckConstraint(
                condition=models.Q(filled__lte=models.F("segments")), name="an_excursion_is_never_overfilled"
            ),
        ]

    @property
    def is_stranded(self) -> bool:
        return self.filled == self.segments


class Traveller(TarotRow):
    excursion = models.ForeignKey(Excursion, models.RESTRICT, related_name="travellers")
    participant = models.OneToOneField(Participant, models.RESTRICT, related_name="+")


class Petition(TarotRow, Carriable):
    """A downtime request, and the spread that answers it."""

    result_fields = SPREAD_FIELDS

    participant = models.ForeignKey(Participant, models.RESTRICT, related_name="+")
    game_session = GameSessionField()
    wish = models.TextField(max_length=LONGEST_SPEECH)
    audience = AudienceField(default=GMS)
    helps = models.PositiveSmallIntegerField(null=True, blank=True)
    hinders = models.PositiveSmallIntegerField(null=True, blank=True)
    outcome = models.PositiveSmallIntegerField(null=True, blank=True)
    reading = models.TextField(max_length=LONGEST_SPEECH, blank=True)

    class Meta(TarotRow.Meta):
        verbose_name = "downtime request"
        constraints = [*TarotRow.Meta.constraints, *(between(name, 0, LAST_CARD) for name in SPREAD_FIELDS)]

    @property
    def spread(self) -> list[Card]:
        return [DECK[number] for number in (self.helps, self.hinders, self.outcome) if number is not None]


class Involvement(TarotRow):
    seen_with = "petition"

    petition = models.ForeignKey(Petition, models.RESTRICT, related_name="involved")
    participant = models.ForeignKey(Participant, models.RESTRICT, related_name="+")

    class Meta(TarotRow.Meta):
        constraints = [
            *TarotRow.Meta.constraints,
            models.UniqueConstraint(fields=["petition", "participant"], name="involved_in_a_request_once"),
        ]
