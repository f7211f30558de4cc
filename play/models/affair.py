from collections.abc import Collection
from typing import Annotated

from django.db import models
from django.urls import reverse
from pydantic import Strict

from campaigns import limits
from campaigns.fields import AudienceField, GameSessionField, PipsField, RefField, ShapedJSONField
from campaigns.models import CampaignRow, Clock, JournalEntry
from campaigns.models.journal import entry_called
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.lines import StoredReason
from catalogue.models import RuleKey
from kingdoms.models import Kingdom
from play.aftermath.rules import DESTRUCTIVE_SURGE, OWED_STEPS, STEPS, WILDS
from play.models.roll import Roll
from princesses.models import Princess, PrincessRow

WILDS_LABELS = {name: label for name, (label, _chaos) in WILDS.items()}
# Not strict, because JSON gives a list for the pair.
NamedSum = Annotated[tuple[str, list[StoredReason]], Strict(False)]


class Affair(CampaignRow):
    """An affair and its aftermath. A kingdom's current one is the one that it began last."""

    topic = "affairs"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="affairs")
    name = models.CharField(max_length=limits.NAME)
    step = models.CharField(max_length=20, choices=STEPS, default="affair")
    audience = AudienceField(default=EVERYONE)
    # Only GMs ever read these.
    notes = models.TextField(blank=True)
    # Whether a GM has declined to carry on what it left unused.
    leftovers_dismissed = models.BooleanField(default=False)
    number = models.PositiveIntegerField("its place among those begun", default=0)
    game_session = GameSessionField("game session in which it began", default=0)

    approach = RuleKey(blank=True)
    detail = models.CharField(max_length=limits.SENTENCE, blank=True)
    engagement = models.ForeignKey(Roll, models.RESTRICT, null=True, related_name="+")
    rerolls = models.PositiveSmallIntegerField(default=0)

    # It is 0 until the affair ends. It stays 0 for one whose signs of XP are stored as marks.
    ended_in = GameSessionField("game session in which it ended", default=0)
    ended_at_tier = PipsField("the kingdom's Tier when it ended", default=0)
    # Set on the aftermath that a guest's kingdom was given.
    shared_from = models.ForeignKey("self", models.RESTRICT, null=True, related_name="shares")

    succeeded = models.BooleanField("success", default=True)
    threat_tier = models.PositiveSmallIntegerField("threat's Tier", null=True)
    standing_adjustment = models.SmallIntegerField("Standing adjustment", default=0)
    treasure_found = models.SmallIntegerField("Treasure found", default=0)
    valuables_sold = models.PositiveSmallIntegerField("valuables sold", default=0)

    wilds = models.CharField("time in the wilds", max_length=10, choices=WILDS_LABELS, default="none")
    chaos_adjustment = models.SmallIntegerField("Chaos adjustment", default=0)

    complication_die = models.PositiveSmallIntegerField(null=True)
    complication_adds_chaos = models.BooleanField("adding Chaos", default=False)
    complication_is_secret = models.BooleanField("a secret roll", default=False)
    complication_is_later = models.BooleanField("saved for later", default=False)
    complication_shift = models.SmallIntegerField(default=0)
    complication_adjustment = models.SmallIntegerField("complication adjustment", default=0)

    free_time_opened = models.BooleanField(default=False)
    # When the kingdom's next affair begins. Until then, its actions can be spent.
    free_time_closed = models.BooleanField(default=False)
    closing_chaos_adjustment = models.SmallIntegerField("Chaos adjustment", default=0)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["kingdom", "number"], name="affairs_in_order")]

    def get_absolute_url(self) -> str:
        return reverse("affairs", args=[self.campaign.slug])

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    @property
    def has_ended(self) -> bool:
        return self.step not in ("prepared", "affair")

    def audience_for(self, fields: Collection[str]) -> str:
        if fields and set(fields) <= {"notes", "leftovers_dismissed"}:
            return GMS
        return self.audience


class Prop(CampaignRow):
    """A threat, a reward or a clock that the GM has prepared for an affair."""

    topic = "affairs"

    class Kind(models.TextChoices):
        THREAT = "threat"
        REWARD = "reward"
        CLOCK = "clock"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="props")
    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=limits.NAME)
    audience = AudienceField(default=GMS)
    tier = PipsField(default=0)
    scale = models.PositiveSmallIntegerField(default=0)
    treasure = models.PositiveSmallIntegerField(default=0)
    clock = models.ForeignKey(Clock, models.RESTRICT, null=True, related_name="+")
    # The reference of the person of the journal that a threat is. She may be more secret than the threat.
    person = RefField(blank=True, default="")

    def audience_for(self, fields: Collection[str]) -> str:
        if set(fields) == {"person"} and not (self.whom and not self.whom.is_secret):
            return GMS
        return self.audience

    @property
    def whom(self) -> JournalEntry | None:
        return entry_called(self, self.person)

    @property
    def as_now(self) -> "JournalEntry | Prop":
        """Whichever has its name, Tier and scale.

        A threat follows its person. But once players have met her, it does not follow what changes in secret.
        """
        person = self.whom
        if person is None or (self.is_revealed and person.is_secret):
            return self
        return person

    @property
    def is_revealed(self) -> bool:
        return self.audience == EVERYONE

    @property
    def is_unused(self) -> bool:
        """Whether the players never met it. A clock must also be off the table, with no ticks."""
        if self.clock and (self.clock.filled or not self.clock.put_away or self.clock.audience == EVERYONE):
            return False
        return not self.is_revealed

    @property
    def is_editable(self) -> bool:
        """A clock and a person have forms of their own."""
        return not (self.is_revealed or self.clock_id or self.whom)

    @property
    def is_threat(self) -> bool:
        return self.kind == self.Kind.THREAT


class Participant(PrincessRow):
    """A princess who went on an affair."""

    topic = "affairs"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="party")
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="outings")


class AppliedStep(CampaignRow):
    """A step of an aftermath whose sums have been paid."""

    topic = "affairs"
    belongs_to_game_session = True

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="applied")
    step = models.CharField(max_length=20, choices=STEPS)
    sums = ShapedJSONField(shape=list[NamedSum])
    """As they stood when it was applied."""
    audience = AudienceField(default=EVERYONE)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["affair", "step"], name="a_step_applies_once"),
        ]


class OwedStep(CampaignRow):
    """A step of an aftermath that the table left without applying it. The row goes when it is applied."""

    topic = "affairs"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="owed")
    step = models.CharField(max_length=20, choices=OWED_STEPS)
    is_waived = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["affair", "step"], name="a_step_is_owed_once"),
        ]


class Trouble(CampaignRow):
    """A complication or kingdom-wide surge, listed until it is dealt with."""

    topic = "affairs"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="troubles")
    name = models.CharField(max_length=2 * limits.NAME + 10)
    text = models.TextField()
    effect = models.CharField(max_length=30, blank=True)
    audience = AudienceField(default=EVERYONE)
    is_later = models.BooleanField(default=False)
    is_complication = models.BooleanField(default=True)
    is_open = models.BooleanField(default=True)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["kingdom", "is_open"], name="open_troubles")]

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    @property
    def is_held_back(self) -> bool:
        """Whether the GM has yet to spring it on the players."""
        return self.is_secret or self.is_later

    @property
    def owes_damage(self) -> bool:
        return self.effect == DESTRUCTIVE_SURGE
