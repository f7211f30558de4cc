from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models.base import between
from campaigns.rules.audience import GMS
from catalogue.models import RuleKey
from side_games.realm.models.realm import Realm, RealmRow
from side_games.realm.proclamations.rules import POWERS, PROMISES
from side_games.realm.rules.stats import ALL, STATS


class Speech(RealmRow):
    """This turn's proclamation while it is being written. It goes when the phase closes."""

    realm = models.OneToOneField(Realm, models.RESTRICT, related_name="+")
    boost = models.PositiveSmallIntegerField(default=0)
    is_skipped = models.BooleanField(default=False)
    audience = AudienceField(default=GMS)

    class Meta(RealmRow.Meta):
        verbose_name_plural = "speeches"
        constraints = [*RealmRow.Meta.constraints, between("boost", 0, limits.COUNTER)]


class Sentence(RealmRow):
    seen_with = "speech"

    speech = models.ForeignKey(Speech, models.RESTRICT, related_name="+")
    text = models.CharField(max_length=limits.SENTENCE)
    power = models.CharField(
        max_length=20, choices=[(name, power.label) for name, power in POWERS.items()], default="words"
    )
    stat = models.CharField(max_length=10, choices=[(each, each) for each in (*STATS, ALL)], blank=True)
    amount = models.SmallIntegerField(default=0)
    turns = models.PositiveSmallIntegerField(default=0)
    action = models.CharField(max_length=30, choices=list(PROMISES.items()), blank=True)
    law = RuleKey(blank=True)
    old_law = RuleKey(blank=True)
    # The reference of a realm, hex, leader or bounty, which may be gone by the time that it is spoken.
    subject = models.CharField(max_length=12, blank=True)
    # The references of hexes, with spaces between.
    places = models.TextField(blank=True)
    # A bounty's task, or a successor's name.
    words = models.CharField(max_length=limits.NAME, blank=True)
    is_ruled = models.BooleanField(default=False)

    class Meta(RealmRow.Meta):
        constraints = [
            *RealmRow.Meta.constraints,
            between("amount", -limits.COUNTER, limits.COUNTER),
            between("turns", 0, limits.COUNTER),
        ]


class Proclamation(RealmRow):
    """What a realm said, for everyone to read."""

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="+")
    turn = models.PositiveIntegerField()
    date = models.CharField(max_length=limits.NAME)
    text = models.TextField()


class Bounty(RealmRow):
    class Task(models.TextChoices):
        EXPLORE = "explore"
        MONSTER = "monster"
        OTHER = "other"

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="+")
    name = models.CharField(max_length=limits.NAME)
    task = models.CharField(max_length=10, choices=Task)
    # A hex's reference, so that the map can be redrawn beneath it.
    place = models.CharField(max_length=12, blank=True)
    offer = models.PositiveSmallIntegerField(default=1)
    is_fulfilled = models.BooleanField(default=False)
    audience = AudienceField(default=GMS)

    class Meta(RealmRow.Meta):
        verbose_name_plural = "bounties"
        constraints = [*RealmRow.Meta.constraints, between("offer", 1, limits.COUNTER)]
