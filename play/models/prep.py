"""What a GM has prepared for an affair. No player ever sees one of these rows, even once it is used."""

from django.db import models

from campaigns import limits
from campaigns.fields import NotesField, OneOfField, RefField
from campaigns.models import CampaignRow
from campaigns.rules.audience import GMS
from play.models.affair import Affair, Prop
from play.models.scene import Terms

VISIBILITIES = {"public": "Everyone", "name-only": "Name only", "secret": "GMs only"}


class PlannedScene(Terms):
    """Starting it copies its place and its terms to the kingdom's `Scene`."""

    topic = "prep"
    audience = GMS

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        PLAYED = "played"

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="scenes")
    name = models.CharField(max_length=limits.NAME)
    notes = NotesField(blank=True)
    order = models.PositiveIntegerField(default=0)
    # A reference to the journal, so that nothing which a player does to the entry touches this row.
    place = RefField(blank=True, default="")
    in_the_wilds = models.BooleanField(default=False)
    state = OneOfField(max_length=10, choices=State.choices, default="waiting")

    class Meta(CampaignRow.Meta):
        ordering = ["order", "pk"]

    @property
    def own_tier(self) -> int:
        return self.affair.kingdom.tier

    @property
    def is_waiting(self) -> bool:
        return self.state == self.State.WAITING

    @property
    def is_running(self) -> bool:
        return self.state == self.State.RUNNING


class ScenePart(CampaignRow):
    """One of a planned scene's cast, clocks or handouts."""

    topic = "prep"
    audience = GMS

    class Kind(models.TextChoices):
        CAST = "cast"
        CLOCK = "clock"
        HANDOUT = "handout"

    scene = models.ForeignKey(PlannedScene, models.RESTRICT, related_name="parts")
    kind = OneOfField(max_length=10, choices=Kind.choices)
    # References to the journal: a person or a handout, and which of the handout's pictures to show.
    entry = RefField(blank=True, default="")
    picture = RefField(blank=True, default="")
    # A clock, or a threat that is no person of the journal.
    prop = models.ForeignKey(Prop, models.RESTRICT, null=True, related_name="parts")
    # Whether she is the threat when the scene starts.
    is_faced = models.BooleanField(default=False)
    # Who sees the clock once the scene starts. Until then it is secret.
    visibility = OneOfField(max_length=10, choices=VISIBILITIES, default="public")


class Secret(CampaignRow):
    """Something for the princesses to discover, in whichever scene they look for it."""

    topic = "prep"
    audience = GMS

    affair = models.ForeignKey(Affair, models.RESTRICT, related_name="secrets")
    text = models.CharField(max_length=limits.SENTENCE)
    is_told = models.BooleanField(default=False)
