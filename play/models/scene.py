"""The scene in play, and what waits for an answer in it."""

from collections.abc import Collection

from django.db import models

from campaigns import limits
from campaigns.fields import OneOfField, PipsField, RefField, ShapedJSONField, SignedPipsField
from campaigns.models import CampaignRow, Clock, Member
from campaigns.models.journal import entry_called
from campaigns.rules.audience import EVERYONE
from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.sums import Sum, counted
from catalogue.models import RuleKey
from catalogue.rules.actions import ACTIONS
from kingdoms.models import Kingdom, Subject
from play.models.roll import Roll
from play.rolls.rules.rolls import POSITIONS, Boost, effect_name, tier_effect
from princesses.models import Princess

TERMS = ("position", "effect", "their_tier", "scale")


class Terms(CampaignRow):
    """What the GM has said of a roll."""

    topic = "scene"

    position = OneOfField("Position", max_length=10, choices=POSITIONS, default="risky")
    effect = models.SmallIntegerField("Effect", default=STANDARD_EFFECT)
    their_tier = models.PositiveSmallIntegerField("opposing Tier", null=True)
    scale = models.SmallIntegerField(default=0)

    class Meta(CampaignRow.Meta):
        abstract = True

    @property
    def terms(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in TERMS}

    @property
    def own_tier(self) -> int:
        """That of the kingdom whose princesses roll on these terms."""
        raise NotImplementedError

    def effect_shift(self, tier: int | None = None) -> Sum:
        """What Tier and scale add to the Effect that the GM set. `tier` is for a guest, who has her own."""
        shift = Sum()
        if self.their_tier is not None:
            shift = tier_effect(self.own_tier if tier is None else tier, self.their_tier)
        return shift.plus("Scale", self.scale)

    @property
    def in_words(self) -> str:
        return self.in_words_at(None)

    def in_words_at(self, tier: int | None) -> str:
        """With the Effect that a roll would really have."""
        parts = [self.position.capitalize(), effect_name(self.effect + self.effect_shift(tier).total)]
        if self.their_tier is not None:
            parts.append(f"against Tier {self.their_tier}")
        if self.scale:
            parts.append(f"scale {self.scale:+d}")
        return " · ".join(parts)


class Scene(Terms):
    kingdom = models.OneToOneField(Kingdom, models.RESTRICT, related_name="+")
    threat = models.CharField(max_length=limits.NAME, blank=True)
    # References to the journal: who the threat is, and where the scene is. Either may be secret.
    person = RefField(blank=True, default="")
    place = RefField(blank=True, default="")
    in_the_wilds = models.BooleanField(default=False)
    # Since the last Chaos Grows.
    wild_dice = models.PositiveSmallIntegerField("wild dice", default=0)
    surges = models.PositiveSmallIntegerField("local surges", default=0)

    @property
    def own_tier(self) -> int:
        return self.kingdom.tier

    @property
    def involves(self) -> list[str]:
        return [ref for ref in (self.person, self.place) if ref]

    def audience_for(self, fields: Collection[str]) -> str:
        if set(fields) == {"person"}:
            person = entry_called(self, self.person)
            return person.audience if person else EVERYONE
        return EVERYONE


class Proposal(Terms):
    """A roll that a player has proposed, or that the GM has called for."""

    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    action = OneOfField(max_length=10, choices=ACTIONS, blank=True)
    goal = models.CharField(max_length=limits.SENTENCE, blank=True)
    # What her player had chosen in the roll's form when she asked.
    choices = ShapedJSONField(shape=dict[str, str | bool | int | list[str | int] | None], default=dict)
    is_set = models.BooleanField(default=False)
    is_open = models.BooleanField(default=True)

    @property
    def own_tier(self) -> int:
        return self.princess.kingdom.tier


class Remark(CampaignRow):
    """Something said while the terms of a proposal are settled."""

    topic = "scene"

    proposal = models.ForeignKey(Proposal, models.RESTRICT, related_name="remarks")
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    text = models.CharField(max_length=limits.SENTENCE)


class Aid(CampaignRow):
    """Something offered for the next roll of a princess or a subject group."""

    topic = "scene"

    class Kind(models.TextChoices):
        ASSIST = "assist"
        SET_UP = "set-up", "Set Up"
        BARGAIN = "bargain", "Devil's Bargain"
        ORDER = "order"

    kind = models.CharField(max_length=10, choices=Kind)
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    subject = models.ForeignKey(Subject, models.RESTRICT, null=True, related_name="+")
    giver = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="+")
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    text = models.CharField(max_length=limits.SENTENCE)
    dice = SignedPipsField(default=0)
    effect = models.SmallIntegerField(default=0)
    position = models.SmallIntegerField(default=0)
    # Whether whoever holds the giver was warned of a heart scar, and went ahead.
    accepts_scar = models.BooleanField(default=False)

    @property
    def boost(self) -> Boost:
        return Boost(self.text, self.dice, self.effect, self.position)

    def may_be_withdrawn_by(self, member: Member) -> bool:
        if self.giver and self.giver.is_open_to(member):
            return True
        return self.princess.is_open_to(member) or (member.plays and self.author_id == member.pk)


class GroupAction(Terms):
    leader = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    goal = models.CharField(max_length=limits.SENTENCE, blank=True)
    action = OneOfField(max_length=10, choices=ACTIONS)
    clock = models.ForeignKey(Clock, models.RESTRICT, null=True, related_name="+")
    is_open = models.BooleanField(default=True)
    # Whether whoever holds the leader was warned of a heart scar, and went ahead.
    accepts_scar = models.BooleanField(default=False)

    @property
    def own_tier(self) -> int:
        return self.leader.kingdom.tier


class GroupPart(CampaignRow):
    """One princess in a group action, with her roll once it is made."""

    topic = "scene"

    group = models.ForeignKey(GroupAction, models.RESTRICT, related_name="parts")
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    roll = models.ForeignKey(Roll, models.RESTRICT, null=True, related_name="+")


class Consequence(CampaignRow):
    """A consequence that has been named, and not yet taken."""

    topic = "scene"

    class Kind(models.TextChoices):
        HARM = "harm", "Harm"
        TICKS = "ticks", "Ticks"
        CHAOS = "chaos", "Chaos"
        OTHER = "other", "Trouble"
        SURGE = "surge", "Wild surge"

    kind = models.CharField(max_length=10, choices=Kind)
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    protected = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="+")
    roll = models.ForeignKey(Roll, models.RESTRICT, null=True, related_name="+")
    level = PipsField(default=2)
    text = models.TextField(blank=True)
    clock = models.ForeignKey(Clock, models.RESTRICT, null=True, related_name="+")
    effect = models.CharField(max_length=30, blank=True)
    is_stubborn = models.BooleanField(default=False)
    can_be_resisted = models.BooleanField(default=True)
    is_shielded = models.BooleanField(default=False)

    def __str__(self) -> str:
        # Everyone reads this, so a secret clock goes unnamed.
        is_known = self.kind == self.Kind.TICKS and self.clock and self.clock.audience == EVERYONE
        amounts = {
            "harm": f"level {self.level} Harm",
            "ticks": f"{counted(self.level, 'tick')} on {self.clock if is_known else 'a clock'}",
            "chaos": f"{self.level} Chaos",
            "other": f"level {self.level} trouble",
            "surge": "a wild surge",
        }
        amount = amounts[self.kind]
        return f"{amount}: {self.text}" if self.text else amount


class Use(CampaignRow):
    """A limited offer that has been taken, until its period ends."""

    topic = "scene"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="+")
    princess = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="+")
    rule = RuleKey()
    period = models.CharField(max_length=10)
