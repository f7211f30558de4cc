from django.db import models

from campaigns import limits
from campaigns.models import CampaignRow, Member
from kingdoms.models import Kingdom
from play.free_time.rules.activities import REPORT_CLOCK
from play.models.affair import Affair
from princesses.models import Princess, PrincessRow


class FreeTimeLine(PrincessRow):
    """An action that a princess spent, bought or was given."""

    topic = "affairs"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="free_time")
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=30)
    label = models.CharField(max_length=limits.NAME)
    actions = models.SmallIntegerField()
    # A gift is counted apart, both as it is given and as it is spent, since it buys only some things.
    is_gift = models.BooleanField(default=False)
    giver = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="+")

    def is_open_to(self, member: Member) -> bool:
        return (self.giver or self.princess).is_open_to(member)


class Report(CampaignRow):
    """Written in Free Time. Each clock filled after the first adds 1 to its quality."""

    topic = "affairs"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="reports")
    name = models.CharField(max_length=limits.NAME)
    ticks = models.PositiveSmallIntegerField("segments filled in all its clocks", default=0)
    is_submitted = models.BooleanField(default=False)

    @property
    def filled(self) -> int:
        """Of the clock that is being worked on."""
        return self.ticks % REPORT_CLOCK

    @property
    def quality(self) -> int | None:
        """It has none until its first clock is full."""
        if self.ticks < REPORT_CLOCK:
            return None
        return self.ticks // REPORT_CLOCK - 1

    @property
    def progress(self) -> str:
        state = "a draft" if self.quality is None else f"quality {self.quality}"
        return f"{state}, {self.filled}/{REPORT_CLOCK}"
