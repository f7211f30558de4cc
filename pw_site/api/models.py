from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models import Campaign
from campaigns.models.base import new_ref


class Token(models.Model):
    """Acts as its user, with at most that user's rights. Only a hash of its secret is kept."""

    class Access(models.TextChoices):
        PUBLIC = "public", "Read what is public"
        READ = "read", "Read all that I see"
        WRITE = "write", "Read, roll and tick"

    ref = models.CharField(max_length=12, default=new_ref, unique=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=limits.NAME)
    hashed = models.CharField(max_length=64, unique=True)
    access = models.CharField(max_length=10, choices=Access)
    # With none, it opens all of its user's campaigns.
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_token_per_name")]
