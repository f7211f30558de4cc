"""When the group meets."""

from datetime import datetime, timedelta

from django.db import models

from campaigns import limits
from campaigns.models.base import CampaignRow, between
from campaigns.models.campaign import Member

LONGEST_GAME_SESSION = 12
"""In hours."""


class GameDate(CampaignRow):
    """A time for a game session. Calendars know it by its `ref`, so one that moves keeps its row."""

    topic = "dates"
    most_imported = limits.IMPORTED_ROWS

    class State(models.TextChoices):
        OFFERED = "offered"
        SET = "set"
        CANCELLED = "cancelled"

    state = models.CharField(max_length=10, choices=State)
    starts_at = models.DateTimeField()
    hours = models.PositiveSmallIntegerField(default=3)
    place = models.CharField(max_length=limits.SENTENCE, blank=True)

    class Meta(CampaignRow.Meta):
        verbose_name = "date"
        constraints = [*CampaignRow.Meta.constraints, between("hours", 1, LONGEST_GAME_SESSION)]

    @property
    def ends_at(self) -> datetime:
        return self.starts_at + timedelta(hours=self.hours)

    def is_open_to(self, member: Member) -> bool:
        return member.is_gm


class DateAnswer(CampaignRow):
    """Whether one member can come."""

    topic = "date-answers"

    class Reply(models.TextChoices):
        YES = "yes"
        MAYBE = "maybe"
        NO = "no"

    date = models.ForeignKey(GameDate, models.RESTRICT, related_name="answers")
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    reply = models.CharField(max_length=5, choices=Reply)

    class Meta(CampaignRow.Meta):
        verbose_name = "answer"
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["date", "member"], name="one_answer_per_date"),
        ]

    def is_open_to(self, member: Member) -> bool:
        return member.is_gm or member.pk == self.member_id
