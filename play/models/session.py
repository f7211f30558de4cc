"""What a game session leaves behind."""

from django.db import models
from django.urls import reverse

from campaigns.models import CampaignRow, Member
from kingdoms.models import Kingdom
from princesses.models import Princess


class Mark(CampaignRow):
    """One thing that happened, for the sums that ask about it later. Rows are only added, so any can be undone."""

    topic = "tallies"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="+")
    princess = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="+")
    game_session = models.PositiveIntegerField()
    name = models.CharField(max_length=20)
    detail = models.CharField(max_length=80, blank=True)
    amount = models.IntegerField(default=1)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["kingdom", "game_session"], name="marks_by_game_session")]

    def is_open_to(self, member: Member) -> bool:
        return member.plays


class Sitting(CampaignRow):
    """One kingdom's part in one game session."""

    topic = "affairs"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="sittings")
    game_session = models.PositiveIntegerField()
    phase = models.CharField(max_length=20, default="stage")

    stage_dice = models.JSONField(default=list)
    stage_rerolled = models.BooleanField(default=False)
    stage_applied = models.BooleanField(default=False)

    triggers = models.JSONField(default=dict)
    """The GM's word on Kingdom XP triggers, where she has given it."""
    closing = models.JSONField(default=dict)
    """Stats, relations and what was still open when it ended."""

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["kingdom", "game_session"], name="one_sitting_per_game_session"),
        ]


class Recap(CampaignRow):
    """The group's own account of a game session."""

    topic = "recaps"

    game_session = models.PositiveIntegerField()
    account = models.TextField(blank=True)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "game_session"], name="one_recap_per_game_session"),
        ]

    def __str__(self) -> str:
        return f"Game session {self.game_session}"

    def get_absolute_url(self) -> str:
        return reverse("recap", args=[self.campaign.slug, self.game_session])
