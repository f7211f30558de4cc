from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db import models

from campaigns import limits
from campaigns.fields import AudienceField, WebPField
from campaigns.models.base import CampaignRow, between
from campaigns.models.campaign import Member
from campaigns.pictures import FULL_SIDE, Size, query_for
from campaigns.registry import path_to
from campaigns.rules.audience import EVERYONE, GMS

SPAN = 10_000
"""A pin's place is counted in ten-thousandths of its map's sides, so it outlasts a larger picture."""


class Map(CampaignRow):
    topic = "maps"
    most_imported = limits.IMPORTED_ROWS

    name = models.CharField(max_length=limits.NAME)
    audience = AudienceField(default=EVERYONE)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    picture = WebPField(side=FULL_SIDE)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            between("width", 1, FULL_SIDE),
            between("height", 1, FULL_SIDE),
        ]

    def get_absolute_url(self) -> str:
        return path_to(self, "map", self.ref)

    def url(self, size: Size = "page") -> str:
        """Of its picture."""
        return path_to(self, "map_picture", self.ref) + query_for(self.picture, size)

    @property
    def full_url(self) -> str:
        return self.url("full")

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    def may_be_changed_by(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.author_id == member.pk)


class Pin(CampaignRow):
    """A player sees it only if she sees its map and its target too. `visible` does not check the target."""

    topic = "maps"
    most_imported = 10 * limits.IMPORTED_ROWS
    shown_when = models.Q(map__audience=EVERYONE)

    map = models.ForeignKey(Map, models.RESTRICT, related_name="pins")
    # The key of anything that a link can lead to, another map included. It may be of a secret.
    target = models.CharField(max_length=200, blank=True)
    label = models.CharField(max_length=limits.NAME, blank=True)
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()
    audience = AudienceField(default=EVERYONE)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+")

    class Meta(CampaignRow.Meta):
        constraints = [*CampaignRow.Meta.constraints, between("x", 0, SPAN), between("y", 0, SPAN)]

    def get_absolute_url(self) -> str:
        return path_to(self, "map", self.map.ref, anchor=f"pin-{self.ref}")

    def clean(self) -> None:
        if not (self.target or self.label):
            raise ValidationError("It needs a target or a label.")

    def audience_for(self, fields: Collection[str]) -> str:
        # The map is read anew, since one undo may change both it and its pins.
        if self.is_secret or not Map.objects.filter(pk=self.map_id, audience=EVERYONE).exists():
            return GMS
        if not self.target:
            return EVERYONE
        # Imported here, since it reads every app's models.
        from campaigns.maps.targets import audience_of

        return audience_of(self.campaign, self.target)

    @property
    def is_secret(self) -> bool:
        return self.audience != EVERYONE

    def may_be_removed_by(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.author_id == member.pk)
