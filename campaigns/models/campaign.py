import secrets

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns import limits
from campaigns.fields import GameSessionField
from campaigns.models.base import CampaignRow, Tracked, new_ref
from campaigns.rules import audience


class Campaign(Tracked):
    topic = "campaign"

    name = models.CharField(max_length=limits.NAME)
    slug = models.SlugField(max_length=60, unique=True)
    game_session = GameSessionField(default=1, validators=[MinValueValidator(1)])
    # Replaced whenever a rule entry changes, so that every process drops its cached rules.
    rules_stamp = models.CharField(max_length=12, default=new_ref, editable=False)

    push_buys_dice = models.BooleanField("a Push may buy +1d", default=False)
    wild_dice_wait = models.BooleanField("wild dice count in Chaos Grows", default=False)
    scars_reward = models.BooleanField("a heart scar gives Standing and XP", default=False)
    lasting_harm = models.BooleanField("lasting Harm", default=False)
    real_dice = models.BooleanField("players may type real dice", default=True)

    side_games = models.JSONField(default=list, blank=True)
    """The names of those that are on."""
    is_paused = models.BooleanField(default=False)
    # The key of the row that is on every screen, and a stamp that is new each time that one is put there.
    showing = models.CharField(max_length=100, blank=True)
    showing_stamp = models.CharField(max_length=12, blank=True)
    deleted_at = models.DateTimeField(null=True, editable=False)

    reads: dict[object, object] | None = None
    """What `read_once` remembers. It is set for the length of a request or a move."""

    class Meta:
        """Left out, it would copy `Tracked`'s choice of manager into the migrations."""

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.slug])


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player", "Player"
    WATCHER = "watcher", "Watcher"


class Member(CampaignRow):
    """A seat in a campaign. It outlasts its user's stay, so that history keeps its names."""

    topic = "members"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    name = models.CharField(max_length=150)
    role = models.CharField(max_length=10, choices=Role)
    removed_at = models.DateTimeField(null=True)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_per_user"),
        ]

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def plays(self) -> bool:
        return self.role != Role.WATCHER

    def sees(self, who: str) -> bool:
        return audience.includes(who, self.ref, self.is_gm)


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Invitation(CampaignRow):
    topic = "members"
    audience = audience.GMS

    token = models.CharField(max_length=32, unique=True, default=new_token)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)
    revoked = models.BooleanField(default=False)

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])
