from collections.abc import Collection

from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField
from campaigns.models.base import CampaignRow, between
from campaigns.models.campaign import Member
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS


class Clock(CampaignRow):
    topic = "clocks"

    class Kind(models.TextChoices):
        FRIENDLY = "friendly", "Friendly"
        HOSTILE = "hostile", "Hostile"
        PROJECT = "project", "Project"
        BIG_PICTURE = "big picture", "Big picture"

    name = models.CharField(max_length=3 * limits.NAME)
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.FRIENDLY)
    segments = models.PositiveSmallIntegerField(default=4)
    filled = models.PositiveSmallIntegerField(default=0)
    audience = AudienceField(default=EVERYONE)
    name_only = models.BooleanField(default=False)
    maker = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    # A clock that belongs to something else, such as relations, is shown and removed with that.
    part_of = models.CharField(max_length=20, blank=True)
    when_full = models.CharField("what happens when it fills", max_length=limits.SENTENCE, blank=True)
    put_away = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            between("segments", FEWEST_SEGMENTS, MOST_SEGMENTS),
            models.CheckConstraint(
                condition=models.Q(filled__lte=models.F("segments")), name="clock_is_never_overfilled"
            ),
        ]

    @property
    def count_audience(self) -> str:
        """Who may see its kind, its segments, how many are filled, and what happens when all are."""
        return GMS if self.name_only else self.audience

    @property
    def visibility(self) -> str:
        if self.audience != EVERYONE:
            return "secret"
        return "name-only" if self.name_only else "public"

    def audience_for(self, fields: Collection[str]) -> str:
        # Not its kind, which decides on which page its name is listed.
        if set(fields) <= {"filled", "segments", "when_full"}:
            return self.count_audience
        return self.audience

    def is_run_by(self, member: Member) -> bool:
        is_own = member.plays and self.maker_id == member.pk and member.sees(self.count_audience)
        return member.is_gm or is_own
