from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """An account. It needs a name and a password, and no e-mail address."""

    # The demo command resets its own accounts' passwords, and must never take over anyone else's.
    is_demo = models.BooleanField(default=False, editable=False)


def names_like(*names: str) -> list[str]:
    """The account names that match in any case. Folded here, since SQLite folds only ASCII."""
    wanted = {name.casefold() for name in names}
    return [name for name in User.objects.values_list("username", flat=True) if name.casefold() in wanted]
