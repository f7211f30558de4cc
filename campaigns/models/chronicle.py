from collections.abc import Collection
from typing import Annotated, Any, Literal

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from pydantic import Field, with_config
from typing_extensions import TypedDict

from campaigns.fields import AudienceField, GameSessionField, ShapedJSONField
from campaigns.models.base import CampaignRow
from campaigns.models.campaign import Member
from campaigns.rules.audience import union
from campaigns.rules.lines import STRICT, Audience, Line, Ref
from campaigns.rules.text import fold

UNDO_SCHEMA = 1
"""Raise this with any migration that renames, drops or redefines a field: older undo data then lapses."""


Lines = Annotated[list[Line], Field(min_length=1)]


@with_config(STRICT)
class StoredNews(TypedDict, total=False):
    """What open pages are told of a move: who may hear of each topic, and whose seat changed."""

    topics: dict[str, Audience]
    reseated: list[Ref | Literal["*"]]
    """A star is everyone, as when the campaign is deleted."""


class FoldedLines(models.TextField):
    """Filled in as the row is inserted, in bulk too, so that no writer can forget it."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold("\n".join(line["text"] for line in model_instance.lines))
        model_instance.folded = folded
        return folded


class Entry(CampaignRow):
    """One move, as the chronicle shows it."""

    topic = "log"
    UNDO = "undo"
    """The kind of an entry that takes others back."""

    actor = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    kind = models.CharField(max_length=40)
    game_session = GameSessionField()
    created_at = models.DateTimeField(default=timezone.now)
    # The first is its headline.
    lines: "models.JSONField[list[Line], list[Line]]" = ShapedJSONField(shape=Lines, default=list)
    # Narrows a search, and is never shown or exported: it holds the secret lines too.
    folded = FoldedLines(default="", editable=False)
    audience = AudienceField()
    undone = models.BooleanField(default=False)
    is_starred = models.BooleanField(default=False)

    # The one-time key of the tap that made it, so that a retry applies once.
    key = models.CharField(max_length=64)
    # The path of the page to go to after the move, which a retry needs too.
    lands_on = models.CharField(max_length=200, blank=True)
    news = ShapedJSONField(shape=StoredNews, default=dict)

    undo_schema = models.PositiveSmallIntegerField(default=0)
    undo_data = models.JSONField(default=list)
    relied_on = models.JSONField(default=list)
    gm_undo_only = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "entries"
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "key"], name="a_move_applies_once"),
        ]
        indexes = [
            models.Index(fields=["campaign", "-id"], name="entries_newest_first"),
            models.Index(fields=["campaign", "game_session"], name="entries_by_game_session"),
        ]

    def clean(self) -> None:
        if self.audience != union(*(line["audience"] for line in self.lines)):
            raise ValidationError("Its audience is not that of its lines.")

    def audience_for(self, fields: Collection[str]) -> str:
        return self.audience

    @property
    def can_be_undone(self) -> bool:
        return self.undo_schema == UNDO_SCHEMA and not self.undone

    def may_be_undone_by(self, member: Member) -> bool:
        is_own = member.plays and self.actor_id == member.pk and not self.gm_undo_only
        return self.can_be_undone and (member.is_gm or is_own)
