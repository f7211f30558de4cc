from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models import CampaignRow, Member
from campaigns.models.base import between
from campaigns.rules.audience import EVERYONE
from campaigns.web.paths import path_of
from catalogue.models import RuleKey
from princesses.models import Princess
from side_games.facets.rules import scales
from side_games.facets.rules.health import INCAPACITATED, TRACK, track_of
from side_games.facets.rules.kinds import UNARMED, UNARMOURED
from side_games.models import Carriable

TOPIC = "facets"
MOST_DICE = 6
MOST_SLOTS = 9
MOST_ARCS = 3
MOST_FACETS = 30
MOST_COUNTED = 9999


def _number(low: int, high: int, default: int = 0, **options: Any) -> "models.SmallIntegerField[int, int]":
    validators = [MinValueValidator(low), MaxValueValidator(high)]
    return models.SmallIntegerField(default=default, validators=validators, **options)


def _named(*values: str) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]


def _ladder(names: tuple[str, ...]) -> list[tuple[int, str]]:
    return [(place, name.capitalize()) for place, name in enumerate(names)]


class FacetsRow(CampaignRow):
    topic = TOPIC

    class Meta(CampaignRow.Meta):
        abstract = True


class Tempo(FacetsRow):
    """Which scene and turn it is."""

    scene = _number(1, MOST_COUNTED, 1)
    turn = _number(1, MOST_COUNTED, 1)

    class Meta(FacetsRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign"], name="facets_one_tempo"),
        ]


class Combatant(FacetsRow, Carriable):
    result_fields = ("steps", "is_dead")

    # A princess goes by the name on her own sheet.
    name = models.CharField(max_length=limits.NAME)
    kind = models.CharField(
        max_length=10, choices=_named(scales.HERO, *scales.MOST_FACETS), default=scales.HERO
    )
    princess = models.OneToOneField(Princess, models.RESTRICT, null=True, blank=True, related_name="+")
    holder = models.ForeignKey(
        Member, models.RESTRICT, null=True, blank=True, related_name="+", verbose_name="player"
    )
    agility = _number(0, MOST_DICE, 2)
    vigor = _number(0, MOST_DICE, 2)
    spirit = _number(0, MOST_DICE, 2)
    arcs = _number(0, MOST_ARCS, 1)
    weapon = RuleKey(default=UNARMED)
    armour = RuleKey(default=UNARMOURED)
    shield = models.BooleanField(default=False)
    venom = models.CharField("poison", max_length=limits.NAME, blank=True)
    size = models.SmallIntegerField(default=0, choices=scales.SIZES)
    numbers = models.SmallIntegerField(default=0, choices=_ladder(scales.NUMBERS))
    steps = _number(0, len(TRACK) - 1, verbose_name="health steps marked")
    scratches = _number(0, MOST_SLOTS)
    scratch_slots = _number(0, MOST_SLOTS, 3)
    condition_slots = _number(1, MOST_SLOTS, 3)
    is_dead = models.BooleanField("dead", default=False)
    rested = _number(0, limits.COUNTER)
    """Half-weeks towards the combatant's next recovery."""

    class Meta(FacetsRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            between("steps", 0, len(TRACK) - 1),
            between("scratches", 0, MOST_SLOTS),
            between("numbers", 0, len(scales.NUMBERS) - 1),
        ]

    def __str__(self) -> str:
        return self.princess.name if self.princess else self.name

    def get_absolute_url(self) -> str:
        return f"{path_of('facets', self.campaign.slug)}#combatant-{self.ref}"

    def is_open_to(self, member: Member) -> bool:
        holder_id = self.princess.holder_id if self.princess else self.holder_id
        return member.is_gm or (member.plays and holder_id == member.pk)

    @property
    def is_hero(self) -> bool:
        return self.kind == scales.HERO

    @property
    def last_step(self) -> int:
        return len(track_of(self.kind)) - 1

    @property
    def is_down(self) -> bool:
        return self.is_dead or self.steps >= self.last_step

    @property
    def can_fight(self) -> bool:
        return not self.is_down and self.status != INCAPACITATED

    @property
    def status(self) -> str:
        if self.is_down:
            return "Facing Death" if self.is_hero and not self.is_dead else "Dead"
        return track_of(self.kind)[self.steps]


class Facet(FacetsRow):
    """Something true of a combatant that is worth a die."""

    FACET = "facet"
    CONDITION = "condition"
    SCAR = "scar"

    combatant = models.ForeignKey(Combatant, models.RESTRICT, related_name="facets")
    name = models.CharField(max_length=limits.NAME)
    kind = models.CharField(max_length=10, choices=_named(FACET, CONDITION, SCAR), default=FACET)
    applies = models.BooleanField(default=True)
    """Whether the next roll starts with it ticked."""
    audience = AudienceField(default=EVERYONE, blank=True)

    def is_open_to(self, member: Member) -> bool:
        return member.sees(self.audience) and self.combatant.is_open_to(member)

    @property
    def is_hidden(self) -> bool:
        return self.audience != EVERYONE


class Conflict(FacetsRow, Carriable):
    """One hero against one opponent. Either may be in several."""

    result_fields = ("result", "dealt", "taken", "is_pending")

    hero = models.ForeignKey(Combatant, models.RESTRICT, related_name="+")
    foe = models.ForeignKey(Combatant, models.RESTRICT, related_name="+")
    distance = models.SmallIntegerField(default=scales.NEAR, choices=_ladder(scales.RANGES))
    size_lowers = models.BooleanField("size lowers the smaller side's harm", default=False)
    first_turn = models.BooleanField(default=True)
    acted = models.BooleanField(default=False)
    trait = models.CharField(max_length=10, choices=_named(*scales.TRAITS), default="agility")
    # The latest exchange, beginning with its outcome's label.
    result = models.CharField(max_length=limits.SENTENCE, blank=True)
    dealt = _number(0, scales.MOST_HARM)
    taken = _number(0, scales.MOST_HARM)
    can_block = models.BooleanField(default=False)
    is_pending = models.BooleanField(default=False)

    class Meta(FacetsRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["hero", "foe"], name="facets_one_conflict_a_pair"),
            models.CheckConstraint(condition=~models.Q(hero=models.F("foe")), name="facets_two_sides"),
        ]

    def __str__(self) -> str:
        return f"{self.hero} against {self.foe}"

    def is_open_to(self, member: Member) -> bool:
        return self.hero.is_open_to(member)

    @property
    def last_exchange(self) -> str:
        if not self.result:
            return ""
        # Older rows go on after the label, with the name that the hero had then.
        label = self.result.partition(":")[0]
        dealt = scales.harm_name(self.dealt)
        return f"{label}: {self.hero} deals {dealt} and takes {scales.harm_name(self.taken)}"

    @property
    def is_decided(self) -> bool:
        return self.hero.is_down or self.foe.is_down


class Exposure(FacetsRow):
    """A danger that has hold of a combatant."""

    combatant = models.ForeignKey(Combatant, models.RESTRICT, related_name="exposures")
    rule = RuleKey()
    attack = models.SmallIntegerField(default=scales.TYPES.index("regular"), choices=_ladder(scales.TYPES))
    scale = models.SmallIntegerField(default=0, choices=scales.SIZES)
    potency = models.CharField(max_length=limits.NAME, blank=True)
    age = _number(0, MOST_COUNTED)
    is_due = models.BooleanField(default=True)

    def is_open_to(self, member: Member) -> bool:
        return self.combatant.is_open_to(member)
