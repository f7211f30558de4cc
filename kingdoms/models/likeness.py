from typing import Annotated

from django.db import models
from pydantic import Field, with_config
from typing_extensions import TypedDict

from campaigns import limits
from campaigns.fields import GameSessionField, ShapedJSONField
from campaigns.models import CampaignRow
from campaigns.rules.lines import STRICT, Ref
from kingdoms.models.kingdom import Kingdom

Name = Annotated[str, Field(max_length=limits.SENTENCE)]


@with_config(STRICT)
class KeptBuilding(TypedDict):
    ref: Ref
    rule: Name
    kind: Name
    name: Name


@with_config(STRICT)
class KeptWorks(TypedDict):
    ref: Ref
    name: Name
    thirds_done: Annotated[int, Field(ge=0, le=2)]


@with_config(STRICT)
class KeptFolk(TypedDict):
    ref: Ref
    name: Name
    are_fairies: bool
    are_harmed: bool


class Likeness(CampaignRow):
    """What stood in a kingdom when a game session ended, as everyone saw it.

    Its numbers and relations are not here, since the game session's own record has them.
    """

    topic = "kingdoms"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="likenesses")
    game_session = GameSessionField()
    buildings = ShapedJSONField(shape=list[KeptBuilding], default=list)
    works = ShapedJSONField(shape=list[KeptWorks], default=list)
    folk = ShapedJSONField(shape=list[KeptFolk], default=list)
    fallen = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "likenesses"
