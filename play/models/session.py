"""What a game session leaves behind."""

from typing import Annotated

from django.db import models
from django.urls import reverse
from pydantic import AfterValidator, Field, with_config
from typing_extensions import TypedDict

from campaigns import limits
from campaigns.fields import GameSessionField, OneOfField, ShapedJSONField
from campaigns.models import CampaignRow, Member
from campaigns.rules.lines import STRICT, Amount
from factions.rules import ALLIED, WAR
from kingdoms.models import Kingdom
from kingdoms.rules.stats import STATS
from play.models.roll import StoredFaces
from princesses.models import Princess


class Mark(CampaignRow):
    """One thing that happened, for later sums to count. Rows are only added, so any can be undone."""

    topic = "tallies"
    belongs_to_game_session = True

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="+")
    princess = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="+")
    game_session = GameSessionField()
    name = models.CharField(max_length=20)
    detail = models.CharField(max_length=80, blank=True)
    amount = models.IntegerField(default=1)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["kingdom", "game_session"], name="marks_by_game_session")]

    def is_open_to(self, member: Member) -> bool:
        return member.plays


@with_config(STRICT)
class Closing(TypedDict, total=False):
    """How a kingdom stood when a game session ended. It is empty until then."""

    stats: dict[str, Amount]
    relations: dict[str, Annotated[int, Field(ge=WAR, le=ALLIED)]]
    """By the faction's `ref`. A closing that has no `names` is older, and holds them by name."""
    names: dict[str, str]
    """What each faction was called, for one that has gone since."""
    open: list[str]


def _whole_or_empty(closing: Closing) -> Closing:
    if closing and not closing.keys() >= {"stats", "relations", "open"}:
        raise ValueError("It needs stats, relations and open, or none of them")
    if not closing.get("stats", {}).keys() <= STATS.keys():
        raise ValueError("It names a stat that no kingdom has")
    return closing


class Sitting(CampaignRow):
    """One kingdom's part in one game session.

    The name is part of released formats: archives and undo data hold the label `play.sitting`, and backups
    hold the table's name. Variables and functions call one a (game) session.
    """

    topic = "affairs"
    belongs_to_game_session = True

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="sittings")
    game_session = GameSessionField()
    phase = OneOfField(max_length=20, choices=["stage", "play", "advancement"], default="stage")

    stage_dice = ShapedJSONField(shape=StoredFaces, default=list)
    stage_rerolled = models.BooleanField(default=False)
    stage_applied = models.BooleanField(default=False)
    # Whether the table moved on without applying it, and whether a GM then let it go.
    stage_owed = models.BooleanField(default=False)
    stage_waived = models.BooleanField(default=False)

    triggers = ShapedJSONField(shape=dict[str, Amount], default=dict)
    """The GM's word on Kingdom XP triggers, where the GM has given it."""
    closing = ShapedJSONField(shape=Annotated[Closing, AfterValidator(_whole_or_empty)], default=dict)
    """Stats, relations and what was still open when it ended."""

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["kingdom", "game_session"], name="one_sitting_per_game_session"),
        ]


class Recap(CampaignRow):
    """The group's own title and account of a game session."""

    topic = "recaps"

    game_session = GameSessionField()
    title = models.CharField(max_length=limits.NAME, blank=True, default="")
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
