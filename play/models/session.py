"""What a game session leaves behind."""

from django.db import models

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
