from typing import Annotated, Any

from django.core.exceptions import ValidationError
from django.db import models
from pydantic import Field, StrictInt, with_config
from typing_extensions import TypedDict

from campaigns.fields import AudienceField, GameSessionField, OneOfField, ShapedJSONField
from campaigns.models import CampaignRow, Member
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import STRICT, Ref, StoredReason
from dice.service import LARGEST_POOL, Outcome, PoolResult, read_pool
from play.rolls.rules.rolls import POSITIONS
from princesses.models import Princess

Face = Annotated[StrictInt, Field(ge=1, le=6)]
StoredFaces = Annotated[list[Face], Field(max_length=LARGEST_POOL + 2)]


@with_config(STRICT)
class KeptSheet(TypedDict, total=False):
    """The numbers on a princess's sheet as she rolled, by their names in `Sheet`."""

    dots: dict[str, int]
    harm: list[int]
    tier: int
    spent: list[str]


@with_config(STRICT)
class Draw(TypedDict):
    sides: int
    face: int


class Roll(CampaignRow):
    """A roll that stands. It keeps what was chosen, so that it can be amended or followed up."""

    topic = "log"

    princess = models.ForeignKey(Princess, models.RESTRICT, null=True, related_name="rolls")
    kind = models.CharField(max_length=30)
    choices = ShapedJSONField(shape=dict[str, Any])
    pool = models.SmallIntegerField()
    faces = ShapedJSONField(shape=StoredFaces)
    typed = models.BooleanField(default=False)
    position = OneOfField(max_length=10, choices=POSITIONS, blank=True)
    effect = models.SmallIntegerField(null=True)
    audience = AudienceField(default=EVERYONE)
    # Whether each of its consequences has been named or resisted, and until then, how many have.
    resisted = models.BooleanField(default=False)
    consequences_met = models.PositiveSmallIntegerField(default=0)
    # How many she has resisted that nobody has named yet.
    resisted_ahead = models.PositiveSmallIntegerField(default=0)
    tags = ShapedJSONField(shape=list[str], default=list)
    surge = models.PositiveSmallIntegerField("row of its local surge", default=0)
    sheet = ShapedJSONField(shape=KeptSheet, default=dict)
    # The lines of its pool, Effect and costs, by their names in `Plan`.
    plan = ShapedJSONField(shape=dict[str, list[StoredReason]], default=dict)
    # The dice that it set off, such as a surge's.
    draws = ShapedJSONField(shape=list[Draw], default=list)
    # Those that an amendment had no room for. They come back if the pool grows again.
    dropped_faces = ShapedJSONField(shape=StoredFaces, default=list)
    # The clocks that were ticked by it after it was made.
    ticked = ShapedJSONField(shape=list[Ref], default=list)
    roller = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    game_session = GameSessionField()

    def clean(self) -> None:
        """There must be as many faces as its pool rolls."""
        try:
            read_pool(self.pool, self.faces)
        except ValueError as error:
            raise ValidationError(str(error)) from None

    @property
    def result(self) -> PoolResult:
        return PoolResult(self.pool, tuple(self.faces))

    @property
    def most_consequences(self) -> int:
        """A fumble brings a second, except in a group or on a roll with no Position."""
        has_second = self.position and self.kind != "group" and self.result.outcome is Outcome.FUMBLE
        return 2 if has_second else 1

    @property
    def clocks(self) -> list[str]:
        """The references of those that it has ticked, as it was made or later."""
        aimed_at = self.choices.get("clock")
        return [aimed_at, *self.ticked] if aimed_at else self.ticked
