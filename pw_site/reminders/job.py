"""Looks every few minutes for reminders that are due."""

import logging
from collections.abc import Callable
from functools import partial

from django.utils import timezone

from pw_site.background.lease import Lease
from pw_site.reminders import channel, mail

log = logging.getLogger(__name__)


class Reminders:
    every = 300.0

    def __init__(self) -> None:
        self.lease = Lease("reminders", 2 * self.every)

    def turn(self) -> None:
        now = timezone.now()
        tasks: list[Callable[[], None]] = [partial(channel.remind, hook, now) for hook in channel.wanted()]
        tasks += [partial(mail.remind, reminder, now) for reminder in mail.wanted()]
        for task in tasks:
            if not self.lease.hold():
                return
            try:
                task()
            except Exception:
                # One campaign's trouble must not keep the others' reminders back.
                log.exception("A reminder could not be made, and will be tried again.")

    def stop(self) -> None:
        self.lease.release()
