from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.fields import OneOfField, ShapedJSONField
from campaigns.models import CampaignRow, JournalEntry, between
from campaigns.models.deleted import DeletedRow
from campaigns.rules.audience import GMS
from catalogue.models import RuleKey
from kingdoms.rules.founding import STEPS as FOUNDING_STEPS
from kingdoms.rules.stats import STATS
from kingdoms.scenery import crests, terrains


class Kingdom(CampaignRow):
    topic = "kingdoms"
    most_imported = limits.IMPORTED_ROWS

    name = models.CharField(max_length=limits.NAME)
    focus = RuleKey(kinds=["focus"])
    coterie = models.CharField(max_length=limits.NAME, blank=True)
    terrain = models.TextField(blank=True)
    castle = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    # The founding guide's next step, until it is finished.
    founding = OneOfField(max_length=20, choices=FOUNDING_STEPS, blank=True)
    # For each step that the guide has taken, the refs of what it made or chose, so that it can be corrected.
    # For each place that it has described, what it wrote in the journal.
    founding_answers = ShapedJSONField(shape=dict[str, dict[str, str]], default=dict)

    # How it is drawn. Each is empty until the group chooses.
    landscape = OneOfField(max_length=20, choices=list(terrains.TERRAINS), blank=True, default="")
    crest_shape = OneOfField(max_length=20, choices=list(crests.SHAPES), blank=True, default="")
    crest_colour = OneOfField(max_length=20, choices=list(crests.COLOURS), blank=True, default="")
    crest_charge = OneOfField(max_length=20, choices=list(crests.CHARGES), blank=True, default="")
    crest_trim = OneOfField(max_length=20, choices=list(crests.TRIMS), blank=True, default="")

    tier = models.PositiveSmallIntegerField("Tier", default=0)
    treasure = models.PositiveSmallIntegerField("Treasure", default=2)
    standing = models.PositiveSmallIntegerField("Standing", default=0)
    chaos = models.PositiveSmallIntegerField("Chaos", default=0)
    wild = models.PositiveSmallIntegerField("Wild", default=1)
    land = models.PositiveSmallIntegerField("Land", default=1)
    shield = models.PositiveSmallIntegerField("Shield", default=1)
    xp = models.PositiveSmallIntegerField("Kingdom XP", default=0)
    advances = models.PositiveSmallIntegerField("banked advances", default=0)

    improvements_owed = models.PositiveSmallIntegerField(default=0)
    subjects_owed = models.PositiveSmallIntegerField("subject groups owed", default=0)
    shield_problems = models.PositiveSmallIntegerField(default=0)
    shield_damaged = models.BooleanField("damaged shields", default=False)
    fallen = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            *(between(stat.name, stat.low, stat.high) for stat in STATS.values()),
        ]

    def get_absolute_url(self) -> str:
        return reverse("kingdom", args=[self.campaign.slug, self.ref])

    @property
    def drawn_terrain(self) -> terrains.Terrain:
        return terrains.terrain_for(self.landscape, self.terrain)

    @property
    def crest(self) -> crests.Crest:
        return crests.crest_for(
            self.name, self.crest_shape, self.crest_colour, self.crest_charge, self.crest_trim
        )


class DeletedKingdom(DeletedRow):
    topic = "kingdoms"
    audience = GMS


class Asset(CampaignRow):
    """An improvement, a boon or a faction's measure. One that is taken twice has two rows."""

    topic = "kingdoms"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="assets")
    rule = RuleKey(kinds=["improvement", "boon", "measure"])
    choice = models.CharField(max_length=limits.NAME, blank=True)
    note = models.CharField(max_length=limits.SENTENCE, blank=True)
    # Who a local expert is.
    person = models.ForeignKey(JournalEntry, models.RESTRICT, null=True, related_name="+")
    # An improvement's building: what the players call it, and where they have put it in the picture.
    name = models.CharField(max_length=limits.NAME, blank=True, default="")
    plot = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return self.name or "asset"

    @property
    def is_building(self) -> bool:
        return str(self.rule).startswith("improvement/")

    @property
    def sameness(self) -> tuple[object, ...]:
        """Assets that agree in this are copies, and share a row of the sheet."""
        return self.rule, self.choice, self.note, self.name, self.person_id
