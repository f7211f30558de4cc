import secrets
from collections.abc import Collection
from typing import TYPE_CHECKING, ClassVar, Self

from django.db import models

from campaigns.fields import RefField
from campaigns.rules.audience import EVERYONE
from campaigns.statements.queryset import CompilingManager

if TYPE_CHECKING:
    from campaigns.models.campaign import Member


def new_ref() -> str:
    return secrets.token_hex(6)


def between(field: str, low: int, high: int) -> models.CheckConstraint:
    return models.CheckConstraint(
        condition=models.Q(**{f"{field}__range": (low, high)}), name=f"%(app_label)s_%(class)s_{field}_range"
    )


class Tracked(models.Model):
    """Anything that a move can change."""

    topic: ClassVar[str]
    """Page regions that list this topic are refreshed when the row changes."""
    seen_with: ClassVar[str] = ""
    """The foreign key to a row whose audience this one shares."""
    belongs_to_game_session: ClassVar[bool] = False
    """Whether a move that writes it relies on which game session it is, and is closed with that one."""

    objects: ClassVar[CompilingManager[Self]] = CompilingManager()

    class Meta:
        abstract = True
        base_manager_name = "objects"

    def __str__(self) -> str:
        return str(getattr(self, "name", self._meta.verbose_name))

    def audience_for(self, fields: Collection[str]) -> str:
        """Who may learn that these fields changed."""
        row = getattr(self, self.seen_with) if self.seen_with else self
        return str(getattr(row, "audience", EVERYONE))

    def news_audience(self, fields: Collection[str]) -> str:
        """Whose open pages hear that these fields changed."""
        return self.audience_for(fields)

    def is_open_to(self, member: "Member") -> bool:
        """Whether a player may undo their own change to this row."""
        return member.sees(self.audience_for(()))

    def after_write(self) -> None:
        """Called after each write by a move. A row that something is cached from drops that cache here."""


class CampaignRow(Tracked):
    most_imported: ClassVar[int | None] = None
    """How many rows an archive may bring. Set it on a model that a page lists whole."""
    shown_when: ClassVar[models.Q | None] = None
    """What must also hold for a player to see a row, where that depends on other rows."""

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE)
    # URLs and chronicle lines use this, since gaps in a sequence would betray secret rows.
    ref = RefField(default=new_ref, editable=False)

    class Meta:
        abstract = True
        ordering = ["pk"]
        constraints: ClassVar[list[models.BaseConstraint]] = [
            models.UniqueConstraint(fields=["campaign", "ref"], name="%(app_label)s_%(class)s_ref")
        ]
