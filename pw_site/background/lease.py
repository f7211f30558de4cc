"""The right to do one job, which passes to another process when its holder stops renewing it."""

import secrets
import time
from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Now

from pw_site.background.models import Claim


class Lease:
    def __init__(self, name: str, seconds: float) -> None:
        self.name = name
        self.seconds = seconds
        self._holder = secrets.token_hex(16)
        self._ends = 0.0

    @property
    def is_held(self) -> bool:
        """Whether at least half of it is left, which is time enough to finish what is begun now."""
        return self._left > self.seconds / 2

    @property
    def _left(self) -> float:
        return self._ends - time.monotonic()

    def hold(self) -> bool:
        """Take it or renew it. Cheap enough to call every second: it writes only when it must."""
        if self._left > self.seconds * 3 / 4:
            return True
        began = time.monotonic()
        # The database's clock, since two machines' own may differ.
        mine = {"holder": self._holder, "expires_at": Now() + timedelta(seconds=self.seconds)}
        free = Claim.objects.filter(Q(holder=self._holder) | Q(expires_at__lte=Now()), name=self.name)
        _, is_new = Claim.objects.get_or_create(name=self.name, defaults=mine)
        # Looking first spares SQLite's write lock while another process holds the lease.
        is_mine = is_new or (free.exists() and free.update(**mine) == 1)
        self._ends = began + self.seconds if is_mine else 0.0
        return is_mine

    def release(self) -> None:
        if self._ends:
            self._ends = 0.0
            Claim.objects.filter(name=self.name, holder=self._holder).update(holder="", expires_at=Now())
