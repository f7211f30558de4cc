from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models.base import between
from campaigns.rules.audience import GMS
from side_games.realm.difficulty.rules import MOST_BOOST, OUTCOMES
from side_games.realm.models.realm import Realm, RealmRow
from side_games.realm.rules.checks import Degree


class Precaution(RealmRow):
    """The points that a realm buys for each Difficulty check."""

    realm = models.OneToOneField(Realm, models.RESTRICT, related_name="+")
    boost = models.PositiveSmallIntegerField(default=0)
    audience = AudienceField(default=GMS)

    class Meta(RealmRow.Meta):
        constraints = [*RealmRow.Meta.constraints, between("boost", 0, MOST_BOOST)]


class Omen(RealmRow):
    """What the GM has named in place of a realm's next dice."""

    realm = models.OneToOneField(Realm, models.RESTRICT, related_name="+")
    outcome = models.CharField(max_length=30, blank=True, choices=list(OUTCOMES.items()))
    degree = models.CharField(
        max_length=20, blank=True, choices=[(each.value, each.capitalize()) for each in Degree]
    )
    audience = AudienceField(default=GMS)


class Affliction(RealmRow):
    """An outcome that outlasts its turn."""

    class Kind(models.TextChoices):
        ASSASSIN = "assassination-attempt", "An assassin"
        FEUD = "feud", "A feud"
        DEMAND = "demand", "A demand"
        PLAGUE = "plague", "A plague"
        SCANDAL = "scandal", "A scandal"
        OUTCRY = "outcry", "An outcry"
        CRIMINAL = "sensational-criminal", "A criminal at large"
        HOMELESSNESS = "homelessness", "Homelessness"
        CALM = "political-calm", "Political calm"

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=30, choices=Kind)
    text = models.CharField(max_length=limits.SENTENCE)
    began = models.PositiveIntegerField()
    # References rather than keys, since effects run out and leaders go without asking the trouble.
    effects = models.TextField(blank=True)
    # The leader, the other realm or the hex that it concerns.
    subject = models.CharField(max_length=12, blank=True)
    leader_name = models.CharField(max_length=limits.NAME, blank=True)
    # What meets a demand: a flag's name, or "resource". With none, only the GM can say.
    wants = models.CharField(max_length=40, blank=True)
    # A plague's successes, the Funding demanded, or the rebellions that the ruler's death would bring.
    count = models.PositiveIntegerField(default=0)
    audience = AudienceField(default=GMS)

    @property
    def rule(self) -> str:
        # An outcry shares the scandal's entry.
        kind = self.Kind.SCANDAL if self.kind == self.Kind.OUTCRY else self.kind
        return f"realm-difficulty/{kind}"


class Dilemma(RealmRow):
    """A choice that an outcome leaves to a realm. Its options follow the realm as it now stands."""

    class Kind(models.TextChoices):
        QUARREL = "quarrel", "How is the quarrel settled?"
        FEUD = "feud", "How is the feud settled?"
        DISASTER = "disaster", "What does the disaster take, for good?"
        SHELTERS = "shelters", "What comes of the new shelters?"
        HOMELESS = "homeless", "What do the homeless cost the realm?"
        NEWCOMERS = "newcomers", "Who are the new subjects?"
        CALM = "calm", "What does the political calm end?"

    realm = models.ForeignKey(Realm, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    audience = AudienceField(default=GMS)
