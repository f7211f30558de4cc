from typing import Annotated

import pydantic
from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.fields import AudienceField, PipsField, RefField, Shaped, ShapedJSONField, WebPField
from campaigns.models import CampaignRow, Member, between
from campaigns.rules.audience import GMS
from catalogue.models import RuleKey
from catalogue.rules.actions import ACTIONS
from catalogue.rules.entries import Action
from kingdoms.models import Kingdom
from princesses.rules.creation import FREE_DOTS
from princesses.rules.looks import CODE, looks_from
from princesses.rules.sheet import MOST_DOTS, MOST_SPARK, XP_TRACKS

PORTRAIT_SIDE = 384


def _count(label: str) -> "models.PositiveSmallIntegerField[int, int]":
    return models.PositiveSmallIntegerField(label, default=0)


class LooksField(Shaped, models.CharField):
    """The code of a drawn portrait, or nothing."""

    shape = Annotated[str, pydantic.Field(pattern=f"^(?:{CODE})?$")]


class Drawn(CampaignRow):
    """What a princess and her draft share."""

    looks = LooksField(max_length=120, blank=True, default="")
    # The slug of the ready-made princess that she began as.
    ready_made = models.CharField(max_length=20, blank=True, default="")

    class Meta(CampaignRow.Meta):
        abstract = True

    @property
    def drawn_looks(self) -> str:
        """Until they are chosen, her reference decides them."""
        return str(self.looks or looks_from(self.ref))


class Princess(Drawn):
    topic = "princesses"
    most_imported = limits.IMPORTED_ROWS
    CAMPAIGN_ONLY_FIELDS = (
        "is_npc",
        "is_lent",
        "is_claimable",
        "portrait_stamp",
        "ready_made",
        # These count the campaign's game sessions.
        "specialty_used_in",
        "believed_in",
        "shattered_in",
        "tasted_in",
    )
    """They mean nothing in another campaign, so a princess file leaves them out."""

    class Retirement(models.TextChoices):
        STAYS = "stays", "Stays in the kingdom"
        LEAVES = "leaves", "Leaves for the controlled lands"

    kingdom = models.ForeignKey(Kingdom, models.RESTRICT, related_name="princesses")
    # With no holder the princess is in the GMs' care.
    holder = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="princesses")
    name = models.CharField(max_length=limits.NAME)
    pronouns = models.CharField(max_length=limits.NAME, blank=True)
    court = RuleKey(kinds=["court"])
    specialty = models.CharField("Specialty", max_length=limits.NAME, blank=True)
    weapon = models.CharField(max_length=limits.NAME, blank=True)
    indulgence = models.CharField(max_length=limits.NAME, blank=True)
    notes = models.TextField(blank=True)
    weapon_lost = models.BooleanField(default=False)
    is_npc = models.BooleanField("NPC", default=False)
    retirement = models.CharField(max_length=10, choices=Retirement, blank=True)
    # The princess's own player, while someone else holds her for one game session.
    lent_by = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    is_lent = models.BooleanField(default=False)
    is_claimable = models.BooleanField("open to be claimed", default=False)
    predecessor = models.OneToOneField("self", models.RESTRICT, null=True, related_name="successor")
    # Names the portrait's present picture, so that a page can link to it without loading it.
    portrait_stamp = RefField(blank=True)

    lofty = _count("Lofty")
    flowing = _count("Flowing")
    supple = _count("Supple")
    solid = _count("Solid")
    flash = _count("Flash")
    swift = _count("Swift")
    grace = _count("Grace")
    pulse = _count("Pulse")
    stylish = _count("Stylish")
    chatty = _count("Chatty")
    foxy = _count("Foxy")
    tender = _count("Tender")

    stress = PipsField("Stress", default=0)
    spark = models.PositiveSmallIntegerField("Spark", default=MOST_SPARK)
    healing = PipsField("healing clock", default=0)
    scars_owed = _count("heart scars owed")
    obsessions_owed = _count("obsessions owed")
    specialty_used_in = _count("game session in which her Specialty last marked XP")
    believed_in = _count("game session in which she last formed or altered a belief")
    shattered_in = _count("game session in which a belief last shattered")
    tasted_in = _count("game session in which new food last cleared Stress")

    insight_xp = _count("Insight XP")
    prowess_xp = _count("Prowess XP")
    resolve_xp = _count("Resolve XP")
    heart_xp = _count("Heart XP")
    insight_advances = _count("Insight advances")
    prowess_advances = _count("Prowess advances")
    resolve_advances = _count("Resolve advances")
    heart_advances = _count("Heart advances")

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "princesses"
        constraints = [
            *CampaignRow.Meta.constraints,
            *(between(action, 0, MOST_DOTS) for action in ACTIONS),
            *(between(f"{track}_xp", 0, length - 1) for track, length in XP_TRACKS.items()),
            between("spark", 0, MOST_SPARK),
        ]

    def get_absolute_url(self) -> str:
        return reverse("princess", args=[self.campaign.slug, self.ref])

    def is_open_to(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.holder_id == member.pk)

    @property
    def owner(self) -> Member | None:
        """Her own player, even while she is on loan."""
        return self.lent_by if self.is_lent else self.holder

    @property
    def player(self) -> Member | None:
        """Her holder, unless that seat is empty, as every seat is after an import."""
        if self.holder is None or self.holder.removed_at is not None:
            return None
        return self.holder


class PrincessDraft(Drawn):
    """A princess in the making, or one who waits for a kingdom."""

    topic = "princesses"
    most_imported = limits.IMPORTED_ROWS
    HANDED_ON = ("ref", "name", "pronouns", "specialty", "weapon", "indulgence", "looks", "ready_made")
    """The princess takes these as they are."""

    holder = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="princess_drafts")
    court = RuleKey(kinds=["court"])
    name = models.CharField(max_length=limits.NAME, blank=True)
    pronouns = models.CharField(max_length=limits.NAME, blank=True)
    specialty = models.CharField(max_length=limits.NAME, blank=True)
    weapon = models.CharField(max_length=limits.NAME, blank=True)
    indulgence = models.CharField(max_length=limits.NAME, blank=True)
    # An Action for each dot beyond her court's.
    free_dots = ShapedJSONField(
        shape=Annotated[list[Action], pydantic.Field(max_length=FREE_DOTS)], default=list, blank=True
    )
    ability = RuleKey(blank=True)
    choice = models.CharField(max_length=limits.NAME, blank=True)
    companion = RuleKey(blank=True)
    companion_name = models.CharField(max_length=limits.NAME, blank=True)
    companion_options = ShapedJSONField(shape=list[str], default=list, blank=True)
    scar = RuleKey(blank=True)
    tie_words = models.CharField(max_length=limits.NAME, blank=True)
    # References, since those that they name may be deleted, or be drafts themselves.
    tie_to = RefField(blank=True)
    succeeds = RefField(blank=True)
    is_npc = models.BooleanField("NPC", default=False)
    is_surprise = models.BooleanField("just as chance drew her", default=False)
    is_finished = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name or f"{self.holder.name if self.holder else 'The GM'}'s princess"

    def is_open_to(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.holder_id == member.pk)


class PrincessRow(CampaignRow):
    """A part of a sheet. Subclasses have a `princess`."""

    topic = "princesses"

    class Meta(CampaignRow.Meta):
        abstract = True

    def is_open_to(self, member: Member) -> bool:
        princess: Princess = self.princess  # type: ignore[attr-defined]
        return princess.is_open_to(member)


class Trait(PrincessRow):
    """An ability, heart scar or companion."""

    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="traits")
    rule = RuleKey(kinds=["ability", "companion", "scar"])
    choice = models.CharField(max_length=limits.NAME, blank=True)
    from_the_start = models.BooleanField(default=False)
    is_gem = models.BooleanField("a fairy who has turned into a gem", default=False)
    # A companion's own name, and what sets it apart.
    name = models.CharField(max_length=limits.NAME, blank=True)
    options = ShapedJSONField(shape=list[str], default=list)


class BonusDot(PrincessRow):
    """A dot from a boon, which the princess has had."""

    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="bonus_dots")
    rule = RuleKey()


class Portrait(PrincessRow):
    princess = models.OneToOneField(Princess, models.RESTRICT, related_name="portrait")
    picture = WebPField(side=PORTRAIT_SIDE)


class PrivateNote(PrincessRow):
    """For the princess's holder and the GMs."""

    princess = models.OneToOneField(Princess, models.RESTRICT, related_name="private_note")
    text = models.TextField("private notes", blank=True)
    audience = AudienceField(default=GMS, blank=True)


class Belief(PrincessRow):
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="beliefs")
    text = models.CharField(max_length=limits.SENTENCE)
    is_shattered = models.BooleanField(default=False)


class Hold(PrincessRow):
    """Questions that the princess may ask about something."""

    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="holds")
    name = models.CharField(max_length=limits.NAME)
    count = models.PositiveSmallIntegerField(default=1)


class Item(PrincessRow):
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="items")
    name = models.CharField(max_length=limits.NAME)
    is_fine = models.BooleanField("fine", default=False)
    quality = models.PositiveSmallIntegerField(null=True)
    lasts_the_affair = models.BooleanField(default=False)


class Harm(PrincessRow):
    princess = models.ForeignKey(Princess, models.RESTRICT, related_name="harms")
    level = models.PositiveSmallIntegerField()
    text = models.CharField(max_length=limits.NAME, blank=True)
    lasts_the_affair = models.BooleanField(default=False)

    class Meta(PrincessRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            between("level", 1, 3),
            models.UniqueConstraint(fields=["princess", "level"], name="one_box_per_harm_level"),
        ]
