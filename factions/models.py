from collections.abc import Collection

from django.db import models
from django.db.models import Q
from django.urls import reverse

from campaigns import limits
from campaigns.fields import PipsField
from campaigns.models import CampaignRow, Clock, JournalEntry, between
from campaigns.rules.audience import EVERYONE, GMS
from catalogue.models import RuleKey
from factions.rules import ALLIED, STANCES, WAR
from kingdoms.models import Asset, Kingdom

RELATIONS = "relations"
"""What a relations clock is part of."""


class Faction(CampaignRow):
    """Any group that kingdoms have relations with, once it has entered the story."""

    topic = "factions"
    # A faction of the catalogue may be here only because it has a stance that players do not know of.
    shown_when = (
        Q(rule="")
        | Q(notes__gt="")
        | Q(relations__isnull=False)
        | Q(measures__isnull=False)
        | Q(stances__clock__audience=EVERYONE, stances__clock__name_only=False)
    )

    class Kind(models.TextChoices):
        FACTION = "faction", "Faction"
        KINGDOM = "kingdom", "Kingdom"
        PERSON = "person", "Important person"
        MONSTERS = "monsters", "Elementals & Monsters"

    name = models.CharField(max_length=limits.NAME)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.FACTION)
    tier = PipsField("Tier", default=0)
    rule = RuleKey(blank=True)
    notes = models.TextField(blank=True)
    # Another kingdom of this campaign, whose name and Tier it follows.
    realm = models.OneToOneField(Kingdom, models.RESTRICT, null=True, related_name="as_faction")
    # The person whom it stands for as a contact, whose name and Tier it follows.
    person = models.OneToOneField(JournalEntry, models.RESTRICT, null=True, related_name="as_contact")

    def __str__(self) -> str:
        followed = self.realm or self.person
        return followed.name if followed else self.name

    def get_absolute_url(self) -> str:
        return reverse("faction", args=[self.campaign.slug, self.ref])

    def audience_for(self, fields: Collection[str]) -> str:
        # Only its making writes `rule`. Players hear of that from the relation, stance or measure it is for.
        return GMS if "rule" in fields else EVERYONE

    @property
    def current_tier(self) -> int:
        followed = self.realm or self.person
        return followed.tier if followed else self.tier


class Relation(CampaignRow):
    topic = "factions"

    class Bond(models.TextChoices):
        PATRON = "patron"
        OPPOSED = "opposed"
        NEIGHBOUR = "neighbour"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="relations")
    faction = models.ForeignKey(Faction, models.RESTRICT, related_name="relations")
    level = models.SmallIntegerField("relations", default=0)
    clock = models.OneToOneField(Clock, models.RESTRICT, related_name="relation")
    bond = models.CharField(max_length=10, choices=Bond, blank=True)
    reputation = models.CharField(max_length=limits.NAME, blank=True)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            between("level", WAR, ALLIED),
            models.UniqueConstraint(fields=["kingdom", "faction"], name="one_relation_per_pair"),
        ]

    def __str__(self) -> str:
        return str(self.faction)

    @property
    def is_with_monsters(self) -> bool:
        return self.faction.kind == Faction.Kind.MONSTERS

    @property
    def their_tier(self) -> int:
        return self.kingdom.wild if self.is_with_monsters else self.faction.current_tier


class Stance(CampaignRow):
    """Where a faction stands on a big picture clock. It is as secret as the clock's count."""

    topic = "factions"
    seen_with = "clock"
    shown_when = Q(clock__name_only=False)

    clock = models.ForeignKey(Clock, models.RESTRICT, related_name="stances")
    faction = models.ForeignKey(Faction, models.RESTRICT, related_name="stances")
    leads = models.BooleanField(default=False)
    lasting = models.SmallIntegerField(choices=STANCES, default=0)
    # A passing stance, which holds for one game session.
    for_now = models.SmallIntegerField(choices=STANCES, default=0)
    for_now_in = models.PositiveIntegerField("game session in which the passing stance holds", default=0)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["clock", "faction"], name="one_stance_per_faction"),
        ]

    def audience_for(self, fields: Collection[str]) -> str:
        return self.clock.count_audience

    @property
    def is_passing(self) -> bool:
        return self.for_now_in == self.campaign.game_session and self.for_now != self.lasting

    @property
    def current(self) -> int:
        return self.for_now if self.is_passing else self.lasting


class Measure(CampaignRow):
    """Whose a measure is, and when it ends. Its asset carries the modifiers."""

    topic = "factions"

    asset = models.OneToOneField(Asset, models.RESTRICT, related_name="measure")
    faction = models.ForeignKey(Faction, models.RESTRICT, related_name="measures")
    last_session = models.PositiveIntegerField(null=True)
    clock = models.OneToOneField(Clock, models.RESTRICT, null=True, related_name="measure")
