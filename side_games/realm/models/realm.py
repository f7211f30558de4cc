from collections.abc import Collection

from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models import CampaignRow, Member
from campaigns.models.base import between
from campaigns.rules.audience import GMS
from catalogue.models import RuleKey
from kingdoms.models import Kingdom
from side_games.realm.rules.stats import ALL, MOST_FUNDING, MOST_STAT, STATS

COLOURS = 12


class RealmRow(CampaignRow):
    topic = "realm"

    class Meta(CampaignRow.Meta):
        abstract = True

    def is_private(self, fields: Collection[str]) -> bool:
        """Whether only its realm's circle is shown these fields."""
        return False

    def news_audience(self, fields: Collection[str]) -> str:
        # The circle is added as the move ends.
        return GMS if self.is_private(fields) else super().news_audience(fields)


class Phase(models.TextChoices):
    PROCLAMATIONS = "proclamations"
    ORDERS = "orders"
    DEFENCE = "defence"
    DIFFICULTY = "difficulty"


class World(RealmRow):
    """A campaign's map, and where its turn stands."""

    turn = models.PositiveIntegerField(default=1)
    phase = models.CharField(max_length=20, choices=Phase, default=Phase.PROCLAMATIONS)

    class Meta(RealmRow.Meta):
        constraints = [
            *RealmRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign"], name="one_world"),
        ]

    @property
    def moment(self) -> str:
        return f"{self.turn}:{self.phase}"


class Realm(RealmRow):
    """Its name and land are public. Its numbers are for its circle, which `queries.circles` decides."""

    class State(models.TextChoices):
        ACTIVE = "active"
        ABANDONED = "abandoned"
        ENDED = "ended"

    name = models.CharField(max_length=limits.NAME)
    kingdom = models.OneToOneField(Kingdom, models.RESTRICT, null=True, related_name="+")
    # Someone who runs it apart from any kingdom, as after claiming an abandoned one.
    claimant = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    colour = models.PositiveSmallIntegerField(default=0)
    state = models.CharField(max_length=10, choices=State, default=State.ACTIVE)
    economy = models.SmallIntegerField(default=3)
    loyalty = models.SmallIntegerField(default=3)
    stability = models.SmallIntegerField(default=3)
    funding = models.PositiveIntegerField(default=5)
    armies = models.PositiveSmallIntegerField(default=1)
    silent_turns = models.PositiveIntegerField(default=0)
    # The world's `moment` at which it last said that it was done.
    ready_at = models.CharField(max_length=30, blank=True)

    class Meta(RealmRow.Meta):
        constraints = [
            *RealmRow.Meta.constraints,
            *(between(stat, -MOST_STAT, MOST_STAT) for stat in STATS),
            between("funding", 0, MOST_FUNDING),
            between("armies", 1, MOST_STAT),
            between("colour", 0, COLOURS - 1),
        ]

    def is_private(self, fields: Collection[str]) -> bool:
        return set(fields) <= {*STATS, "funding", "armies", "silent_turns", "ready_at"}


class Effect(RealmRow):
    """A temporary modifier to a stat."""

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="effects")
    name = models.CharField(max_length=limits.SENTENCE)
    stat = models.CharField(max_length=10, choices=[(each, each.capitalize()) for each in (*STATS, ALL)])
    amount = models.SmallIntegerField()
    # None lasts until something removes it.
    turns_left = models.PositiveSmallIntegerField(null=True)
    began = models.PositiveIntegerField()
    # What gave it, for rules that look for it again, such as "plague".
    cause = models.CharField(max_length=40, blank=True)
    is_difficulty = models.BooleanField(default=False)
    # It outlived its time in a war. In peace such penalties fade by 1 for each stat each turn.
    is_war_scar = models.BooleanField(default=False)

    def is_private(self, fields: Collection[str]) -> bool:
        return True


class Edge(RealmRow):
    """A bonus or advantage on some checks."""

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="edges")
    name = models.CharField(max_length=limits.SENTENCE)
    # It applies to a check with any of these tags, which have spaces between.
    tags = models.CharField(max_length=limits.NAME)
    against = models.ForeignKey(Realm, models.RESTRICT, null=True, related_name="+")
    amount = models.SmallIntegerField(default=0)
    gives_advantage = models.BooleanField(default=False)
    is_used_up = models.BooleanField(default=True)
    last_turn = models.PositiveIntegerField(null=True)

    def is_private(self, fields: Collection[str]) -> bool:
        return True


class Flag(RealmRow):
    """Something that one phase leaves for a later one to find."""

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="+")
    name = models.CharField(max_length=40)
    against = models.ForeignKey(Realm, models.RESTRICT, null=True, related_name="+")
    amount = models.SmallIntegerField(default=1)
    last_turn = models.PositiveIntegerField()

    def is_private(self, fields: Collection[str]) -> bool:
        return True


class Holding(RealmRow):
    """A law or a discovery."""

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="holdings")
    rule = RuleKey()

    def is_private(self, fields: Collection[str]) -> bool:
        return not self.rule.startswith("realm-law/")


class Leader(RealmRow):
    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="leaders")
    name = models.CharField(max_length=limits.NAME)
    office = models.CharField(max_length=limits.NAME, blank=True)
    is_ruler = models.BooleanField(default=False)
    is_npc = models.BooleanField(default=True)

    def is_private(self, fields: Collection[str]) -> bool:
        return not self.is_ruler


class Bond(RealmRow):
    """Something between two realms that everyone knows of."""

    class Kind(models.TextChoices):
        WAR = "war"
        MARRIAGE = "marriage"
        TRADE = "trade", "Trade route"

    kind = models.CharField(max_length=10, choices=Kind)
    one = models.ForeignKey(Realm, models.RESTRICT, related_name="+")
    other = models.ForeignKey(Realm, models.RESTRICT, related_name="+")

    class Meta(RealmRow.Meta):
        constraints = [
            *RealmRow.Meta.constraints,
            models.CheckConstraint(condition=~models.Q(one=models.F("other")), name="a_bond_takes_two"),
        ]


class SpyNetwork(RealmRow):
    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="networks")
    settlement = models.ForeignKey("Settlement", models.RESTRICT, related_name="+")
    is_discovered = models.BooleanField(default=False)
    audience = AudienceField(default=GMS)


class Note(RealmRow):
    """A line of a realm's report. One with no realm is news for every report."""

    realm = models.ForeignKey(Realm, models.RESTRICT, null=True, related_name="notes")
    turn = models.PositiveIntegerField()
    phase = models.CharField(max_length=20, choices=Phase)
    text = models.TextField()
    # The lines of its sum, one to a line of text.
    why = models.TextField(blank=True)
    audience = AudienceField(default=GMS)

    class Meta(RealmRow.Meta):
        indexes = [models.Index(fields=["campaign", "turn"], name="notes_by_turn")]
