from collections.abc import Collection
from functools import cache

from django.db import models
from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.functions import Concat
from django.urls import reverse
from django.utils.functional import classproperty

from campaigns import limits
from campaigns.fields import PipsField
from campaigns.models import Campaign, CampaignRow, Clock, JournalEntry, Member, Tie, between
from campaigns.reads import read_once
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.statements.recipes import FixedQ
from catalogue.models import RuleKey
from factions.emblems import COLOURS, GLYPHS, Emblem, default_emblem
from factions.rules import ALLIED, STANCES, WAR
from kingdoms.models import Asset, Kingdom

RELATIONS = "relations"
"""What a relations clock is part of."""
KEY_PREFIX = "factions.faction/"
"""With a faction's reference, it makes the key that a tie or a link names it by."""
_ENTRY_PREFIX = f"{JournalEntry._meta.label_lower}/"


class Faction(CampaignRow):
    """Any group that kingdoms have relations with, once it has entered the story."""

    topic = "factions"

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
    # Each is empty until a GM picks one.
    glyph = models.CharField(max_length=20, choices=[(each, each) for each in GLYPHS], blank=True)
    colour = models.CharField(max_length=20, choices=[(each, each) for each in COLOURS], blank=True)

    @classproperty
    def shown_when(cls) -> Q:
        return _known_to_players()

    def __str__(self) -> str:
        followed = self.realm or self.person
        return followed.name if followed else self.name

    def get_absolute_url(self) -> str:
        return reverse("faction", args=[self.campaign.slug, self.ref])

    def audience_for(self, fields: Collection[str]) -> str:
        # Notes are what makes it public, so writing or clearing them is never a secret. Its making may be.
        if "notes" in fields and "rule" not in fields:
            return EVERYONE
        return GMS if self.is_secret else EVERYONE

    def is_open_to(self, member: Member) -> bool:
        # A player's move can bring a faction in, and is hers to undo whether or not the GM had it already.
        return True

    @property
    def is_secret(self) -> bool:
        return bool(self.rule) and self.pk not in _public_factions(self.campaign)

    @property
    def emblem(self) -> Emblem:
        default = default_emblem(self.rule, self.name, self.kind == self.Kind.PERSON)
        return Emblem(self.glyph or default.glyph, self.colour or default.colour)

    @property
    def has_own_name(self) -> bool:
        """And its own Tier. A kingdom or a contact follows its sheet or entry, and monsters follow Wild."""
        return not (self.realm_id or self.person_id or self.kind == self.Kind.MONSTERS)

    @property
    def current_tier(self) -> int:
        followed = self.realm or self.person
        return followed.tier if followed else self.tier


def _key(prefix: str, ref: OuterRef | str) -> Concat:
    return Concat(Value(prefix), ref, output_field=models.CharField())


def _public_people() -> models.QuerySet[JournalEntry]:
    """Those of the outer query's campaign."""
    return JournalEntry.objects.filter(
        campaign=OuterRef("campaign"), kind=JournalEntry.Kind.PERSON, audience=EVERYONE
    )


def _public_ties() -> models.QuerySet[Tie]:
    """A tie is hidden if a person at either end is secret, or has been removed."""
    ties = Tie.objects.filter(campaign=OuterRef("campaign"), audience=EVERYONE)
    people = _public_people().alias(key=_key(_ENTRY_PREFIX, "ref"))
    for end in ("source", "target"):
        is_no_person = ~Q(**{f"{end}__startswith": _ENTRY_PREFIX})
        ties = ties.filter(is_no_person | Exists(people.filter(key=OuterRef(end))))
    return ties


@cache
def _known_to_players() -> Q:
    """A faction of the catalogue may be here only for a reason that players do not know of."""
    public_stances = Stance.objects.filter(clock__audience=EVERYONE, clock__name_only=False)
    key = _key(KEY_PREFIX, OuterRef("ref"))
    public_reasons = [
        Relation.objects.filter(faction=OuterRef("pk")),
        Measure.objects.filter(faction=OuterRef("pk")),
        public_stances.filter(faction=OuterRef("pk")),
        _public_people().filter(faction=OuterRef("ref")),
        _public_ties().filter(Q(source=key) | Q(target=key)),
    ]
    shown = Q(rule="") | Q(notes__gt="")
    for rows in public_reasons:
        shown |= Q(Exists(rows))
    return FixedQ(shown)


@read_once
def _public_factions(campaign: Campaign) -> set[int]:
    return set(campaign.faction_set.filter(Faction.shown_when).values_list("pk", flat=True))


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
