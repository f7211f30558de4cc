from django.core.validators import RegexValidator
from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models import CampaignRow, Member
from campaigns.models.base import between
from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import Sum
from campaigns.rules.text import fold_name
from catalogue.models import RuleKey
from princesses.models import Princess
from side_games.models import Carriable
from side_games.tags.rules import statuses
from side_games.tags.rules.rolls import MIGHTS, Mode, Result, to_spend

TOPIC = "tags"
MOST_BORNE = 60


class Bearer(CampaignRow):
    """A hero, scene or challenge: whatever bears tags and statuses."""

    class Kind(models.TextChoices):
        HERO = "hero"
        SCENE = "scene"
        CHALLENGE = "challenge"

    topic = TOPIC

    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=limits.NAME)
    princess = models.OneToOneField(Princess, models.RESTRICT, null=True, blank=True, related_name="+")
    # Of a guest. A princess answers to whoever holds her sheet.
    holder = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    might = models.PositiveSmallIntegerField("Might", default=0, choices=list(enumerate(MIGHTS)))
    audience = AudienceField(default=EVERYONE, blank=True)
    put_away = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        verbose_name = "hero, scene or challenge"
        verbose_name_plural = "heroes, scenes and challenges"
        constraints = [*CampaignRow.Meta.constraints, between("might", 0, len(MIGHTS) - 1)]

    def __str__(self) -> str:
        return self.princess.name if self.princess else self.name

    @property
    def is_hero(self) -> bool:
        return self.kind == self.Kind.HERO

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    def is_open_to(self, member: Member) -> bool:
        holder_id = self.princess.holder_id if self.princess else self.holder_id
        return member.is_gm or (member.plays and holder_id == member.pk)


class Borne(CampaignRow):
    topic = TOPIC
    seen_with = "bearer"

    bearer = models.ForeignKey(Bearer, models.RESTRICT, related_name="+")
    name = models.CharField(max_length=limits.NAME)

    class Meta(CampaignRow.Meta):
        abstract = True

    def is_open_to(self, member: Member) -> bool:
        return self.bearer.is_open_to(member)


class Tag(Borne):
    # Whether it usually helps the heroes. A roll can use it either way.
    helps = models.BooleanField(default=True)
    single_use = models.BooleanField(default=False)
    scratched = models.BooleanField(default=False)


class Status(Borne):
    helps = models.BooleanField(default=False)
    # One bit for each marked box.
    boxes = models.PositiveSmallIntegerField()

    class Meta(Borne.Meta):
        verbose_name_plural = "statuses"
        constraints = [*CampaignRow.Meta.constraints, between("boxes", 1, statuses.packed(statuses.BOXES))]

    def __str__(self) -> str:
        return f"{self.name}-{self.tier}"

    @property
    def marks(self) -> statuses.Marks:
        return statuses.unpacked(self.boxes)

    @property
    def tier(self) -> int:
        return statuses.tier(self.marks)


class Limit(Borne, Carriable):
    tier = models.PositiveSmallIntegerField()
    also = models.CharField("other statuses that count", max_length=limits.SENTENCE, blank=True)

    class Meta(Borne.Meta):
        constraints = [*CampaignRow.Meta.constraints, between("tier", 1, 6)]

    def reached(self, held: list[Status]) -> int:
        """The highest tier among the statuses that count towards it."""
        names = {fold_name(name) for name in (self.name, *self.also.split(","))}
        return max((each.tier for each in held if fold_name(each.name) in names), default=0)


class Threat(Borne):
    """A status that is about to land. A reaction may lessen it first."""

    tier = models.PositiveSmallIntegerField()

    class Meta(Borne.Meta):
        constraints = [*CampaignRow.Meta.constraints, between("tier", 1, 6)]

    def __str__(self) -> str:
        return f"{self.name}-{self.tier}"


class Deed(Borne, Carriable):
    """An action or reaction that a hero has taken."""

    result_fields = ("result", "power")

    rule = RuleKey(blank=True)
    mode = models.CharField(max_length=10, choices=[(each.value, each.value) for each in Mode])
    result = models.CharField(max_length=10, choices=[(each.value, each.label) for each in Result])
    faces = models.CharField(max_length=2, blank=True, validators=[RegexValidator(r"^[1-6]{2}\Z")])
    power = models.SmallIntegerField("Power", default=0)
    granted = models.SmallIntegerField("extra Power to spend", default=0)
    spent = models.PositiveSmallIntegerField(default=0)

    @property
    def dice(self) -> list[int]:
        return [int(face) for face in self.faces]

    @property
    def left(self) -> Sum:
        earned = to_spend(Mode(self.mode), Result(self.result), self.power)
        return earned.plus("From the GM", self.granted).plus("Spent", -self.spent).at_least(0)
