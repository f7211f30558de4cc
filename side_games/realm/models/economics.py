from collections.abc import Collection

from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models.base import between
from campaigns.rules.audience import GMS
from catalogue.models import RuleKey
from side_games.realm.economics.rules.kinds import CHOICES, KINDS, MEDDLING, MOST_BOOST, Kind
from side_games.realm.models.realm import Realm, RealmRow
from side_games.realm.rules.actions import FRONTS
from side_games.realm.rules.stats import MOST_STAT


class Order(RealmRow):
    """A secret order, gone once it is resolved.

    `queries.choices` says what each kind keeps in each column.
    """

    class Cover(models.TextChoices):
        ACTION = "action", "A second action"
        REACTION = "reaction", "Our reaction, so no Defend"

    class Answer(models.TextChoices):
        ACCEPTED = "accepted"
        DOWRY = "dowry", "Accepted, with a dowry to contest"
        DECLINED = "declined"

    class Forced(models.TextChoices):
        SUCCESS = "success", "It succeeds"
        FAILURE = "failure", "It fails"

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=20, choices=[(name, kind.label) for name, kind in KINDS.items()])
    target = models.ForeignKey(Realm, models.RESTRICT, null=True, related_name="+")
    # References and not links, so that a secret order never stops a hex or a resource from going.
    subject = models.CharField(max_length=12, blank=True)
    second = models.CharField(max_length=12, blank=True)
    resource = models.CharField(max_length=12, blank=True)
    rule = RuleKey(blank=True)
    other_rule = RuleKey(blank=True)
    name = models.CharField(max_length=limits.NAME, blank=True)
    choice = models.CharField(max_length=20, blank=True, choices=list(CHOICES.items()))
    second_choice = models.CharField(max_length=20, blank=True, choices=list(MEDDLING.items()))
    amount = models.PositiveSmallIntegerField(default=1)
    boost = models.PositiveSmallIntegerField(default=0)
    cover = models.CharField(max_length=10, blank=True, choices=Cover)
    is_hired = models.BooleanField(default=False)
    answer = models.CharField(max_length=10, blank=True, choices=Answer)
    forced = models.CharField(max_length=10, blank=True, choices=Forced)
    audience = AudienceField(default=GMS)

    class Meta(RealmRow.Meta):
        constraints = [
            *RealmRow.Meta.constraints,
            between("amount", 1, MOST_STAT),
            between("boost", 0, MOST_BOOST),
        ]

    def __str__(self) -> str:
        return self.sort.label

    def audience_for(self, fields: Collection[str]) -> str:
        if set(fields) == {"forced"}:
            return GMS
        return super().audience_for(fields)

    @property
    def sort(self) -> Kind:
        return KINDS[self.kind]


class RealmDefence(RealmRow):
    """How a realm spends its reaction on Defend this turn."""

    realm = models.OneToOneField(Realm, models.RESTRICT, related_name="+")
    diplomacy = models.BooleanField(default=False)
    intrigue = models.BooleanField(default=False)
    military = models.BooleanField(default=False)
    armies = models.PositiveSmallIntegerField(default=1)
    boost = models.PositiveSmallIntegerField(default=0)
    audience = AudienceField(default=GMS)

    class Meta(RealmRow.Meta):
        constraints = [
            *RealmRow.Meta.constraints,
            between("armies", 1, MOST_STAT),
            between("boost", 0, MOST_BOOST),
        ]

    @property
    def fronts(self) -> list[str]:
        return [front for front in FRONTS if getattr(self, front)]
