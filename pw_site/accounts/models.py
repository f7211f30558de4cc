from typing import Any, ClassVar, Self

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models, transaction
from django.utils import timezone

from campaigns.statements.queryset import CompiledQuerySet


class User(AbstractUser):
    """An account. It needs a name and a password, and no e-mail address."""

    # The demo command resets its own accounts' passwords, and must never take over anyone else's.
    is_demo = models.BooleanField(default=False, editable=False)
    time_zone = models.CharField(max_length=64, blank=True, editable=False)
    """Such as Europe/London. With none, pages follow the device."""

    # Every request reads its account. A manager of another class would need a migration.
    objects: ClassVar[UserManager[Self]] = UserManager()
    objects._queryset_class = CompiledQuerySet  # type: ignore[attr-defined]

    _password: str | None
    """Django keeps a new password here until it is saved."""
    _lost_password = False

    def set_unusable_password(self) -> None:
        super().set_unusable_password()
        self._lost_password = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        # A new password revokes the API tokens, whether a page, the admin or `changepassword` sets it.
        # Django clears `_password` when it only stores a stronger hash of the same one.
        revokes = self.pk is not None and (self._password is not None or self._lost_password)
        with transaction.atomic():
            super().save(*args, **kwargs)
            if revokes:
                self.api_tokens.all().delete()
        self._lost_password = False


class SignUpPolicy(models.Model):
    """At most one row. With none, an account takes an invitation."""

    is_open = models.BooleanField(
        "Anyone may sign up",
        default=False,
        help_text="Off, a new account takes a GM's invitation. Either way, joining a campaign does.",
    )

    class Meta:
        verbose_name = "sign-up"
        verbose_name_plural = "sign-up"


def sign_up_is_open() -> bool:
    return SignUpPolicy.objects.filter(is_open=True).exists()


class Strike(models.Model):
    """One try that counts towards a throttle. It is a row, so that every process counts the same ones."""

    who = models.CharField(max_length=24, db_index=True)
    what = models.CharField(max_length=24)
    expires_at = models.DateTimeField(default=timezone.now, db_index=True)


def names_like(*names: str) -> list[str]:
    """The account names that match in any case. Folded here, since SQLite folds only ASCII."""
    wanted = {name.casefold() for name in names}
    return [name for name in User.objects.values_list("username", flat=True) if name.casefold() in wanted]
