from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models import Member, between
from campaigns.rules.audience import EVERYONE
from princesses.models import Princess
from side_games.tarot.models.base import TarotRow
from side_games.tarot.rules.cards import SUITS
from side_games.tarot.rules.skills import CONDITIONS, HIGHEST_SKILL, STARS


class Participant(TarotRow):
    """A princess at the party, or a guest."""

    class Fate(models.TextChoices):
        PRESENT = "present", "At the party"
        LEFT = "left", "Gone home"
        DEAD = "dead", "Dead"

    princess = models.OneToOneField(Princess, models.RESTRICT, null=True, related_name="+")
    # A princess answers to whoever holds her sheet, so only a guest has a holder here.
    holder = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+", verbose_name="played by")
    is_guest = models.BooleanField(default=False)
    name = models.CharField(max_length=limits.NAME)
    archetype = models.CharField(max_length=limits.NAME, blank=True)
    coins = models.PositiveSmallIntegerField("Coins", default=0)
    cups = models.PositiveSmallIntegerField("Cups", default=0)
    swords = models.PositiveSmallIntegerField("Swords", default=0)
    wands = models.PositiveSmallIntegerField("Wands", default=0)
    stars_lost = models.PositiveSmallIntegerField(default=0)
    fate = models.CharField(max_length=10, choices=Fate, default=Fate.PRESENT)

    class Meta(TarotRow.Meta):
        constraints = [
            *TarotRow.Meta.constraints,
            *(between(suit, 0, HIGHEST_SKILL) for suit in SUITS),
            between("stars_lost", 0, STARS),
        ]

    def __str__(self) -> str:
        return self.princess.name if self.princess else self.name

    @property
    def player_id(self) -> int | None:
        return self.princess.holder_id if self.princess else self.holder_id

    @property
    def skills(self) -> dict[str, int]:
        return {suit: getattr(self, suit) for suit in SUITS}

    @property
    def condition(self) -> str:
        return CONDITIONS[self.stars_lost]

    @property
    def is_present(self) -> bool:
        return self.fate == self.Fate.PRESENT

    @property
    def is_incapacitated(self) -> bool:
        return self.stars_lost == STARS

    @property
    def is_able(self) -> bool:
        return self.is_present and not self.is_incapacitated

    def is_open_to(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.player_id == member.pk)


class Gift(TarotRow):
    """A Blessing or a Curse."""

    class Kind(models.TextChoices):
        BLESSING = "blessing", "Blessing"
        CURSE = "curse", "Curse"

    participant = models.ForeignKey(Participant, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=limits.NAME)
    text = models.CharField("what it does", max_length=limits.SENTENCE, blank=True)
    audience = AudienceField(default=EVERYONE)
    used_in = models.PositiveIntegerField("game session of its last active use", default=0)

    class Meta(TarotRow.Meta):
        verbose_name = "Blessing or Curse"
        verbose_name_plural = "Blessings and Curses"

    @property
    def is_curse(self) -> bool:
        return self.kind == self.Kind.CURSE
