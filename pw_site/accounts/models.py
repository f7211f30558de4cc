from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """An account. It needs a name and a password, and no e-mail address."""

    # The demo command resets its own accounts' passwords, and must never take over anyone else's.
    is_demo = models.BooleanField(default=False, editable=False)
