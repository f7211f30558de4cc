from django.db import models

from campaigns import limits
from campaigns.models.base import between
from catalogue.models import RuleKey
from side_games.realm.models.realm import Realm, RealmRow
from side_games.realm.rules.hexes import Place, name_of
from side_games.realm.rules.stats import MOST_LEVEL

LONGEST_SIDE = 24


class Hex(RealmRow):
    column = models.PositiveSmallIntegerField()
    row = models.PositiveSmallIntegerField()
    terrain = RuleKey()
    owner = models.ForeignKey(Realm, models.RESTRICT, null=True, related_name="hexes")
    # The references of the realms that have explored it, with spaces between.
    explored_by = models.TextField(blank=True)
    has_monster = models.BooleanField(default=False)

    class Meta(RealmRow.Meta):
        verbose_name_plural = "hexes"
        constraints = [
            *RealmRow.Meta.constraints,
            between("column", 0, LONGEST_SIDE - 1),
            between("row", 0, LONGEST_SIDE - 1),
            models.UniqueConstraint(fields=["campaign", "column", "row"], name="one_hex_to_a_place"),
        ]

    def __str__(self) -> str:
        return name_of(self.place)

    @property
    def place(self) -> Place:
        return self.column, self.row

    def is_known_to(self, realm: Realm) -> bool:
        return self.owner_id == realm.pk or realm.ref in self.explored_by.split()


class Settlement(RealmRow):
    """It belongs to whoever owns its hex.

    Past level 10 it spreads, and each further space is a row of its own.
    """

    name = models.CharField(max_length=limits.NAME)
    hex = models.ForeignKey(Hex, models.RESTRICT, related_name="settlements")
    part_of = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    is_underground = models.BooleanField(default=False)
    level = models.PositiveSmallIntegerField(default=1)
    mayor = models.CharField(max_length=limits.NAME, blank=True)
    in_rebellion = models.BooleanField(default=False)
    siege = models.PositiveSmallIntegerField(default=0)

    class Meta(RealmRow.Meta):
        constraints = [
            *RealmRow.Meta.constraints,
            between("level", 1, MOST_LEVEL),
            between("siege", 0, MOST_LEVEL),
            models.UniqueConstraint(fields=["hex", "is_underground"], name="one_settlement_to_a_space"),
        ]


class Resource(RealmRow):
    """Gathered from an area and held in a settlement, until it is spent on a check."""

    name = models.CharField(max_length=limits.NAME)
    source = models.ForeignKey(Hex, models.RESTRICT, related_name="+")
    settlement = models.ForeignKey(Settlement, models.RESTRICT, related_name="+")
    bonus = models.PositiveSmallIntegerField(default=1)
