import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.engine.refusals import Refused
from campaigns.models import Campaign
from pw_site.accounts.models import User
from pw_site.api.models import Token

MOST_TOKENS = 20
STAMP_EVERY = timedelta(minutes=5)


def _hashed(secret: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(user: User, name: str, access: str, campaign: Campaign | None = None) -> str:
    """Returns the secret, which cannot be had again."""
    secret = f"pw_{secrets.token_urlsafe(32)}"
    with transaction.atomic():
        # Two requests at once queue on the account's row, so that they cannot both pass the limit.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        existing = Token.objects.filter(user=user)
        # This also keeps a reloaded page from making a second token.
        if existing.filter(name=name).exists():
            raise Refused("You have a token of that name. Revoke it, or choose another name.", "name")
        if existing.count() >= MOST_TOKENS:
            raise Refused(f"An account holds at most {MOST_TOKENS} tokens. Revoke one first.")
        Token.objects.create(user=user, name=name, hashed=_hashed(secret), access=access, campaign=campaign)
    return secret


def use(secret: str) -> Token | None:
    token = Token.objects.filter(hashed=_hashed(secret), user__is_active=True).first()
    now = timezone.now()
    # Throttled, or an overlay's polling would queue with the table's moves.
    if token and (token.last_used_at is None or now - token.last_used_at > STAMP_EVERY):
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token
