"""The site's one sender. Each campaign is served in a thread of its own, so none waits for another."""

import logging
import threading
import time
from functools import cached_property
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import connections

from pw_site.background.lease import Lease
from pw_site.discord import client, delivery
from pw_site.discord.models import Webhook

if TYPE_CHECKING:
    import httpx

log = logging.getLogger(__name__)
MOST_AT_ONCE = 50
SECONDS_TO_FINISH = 3


class Sender:
    every = 1.0

    def __init__(self) -> None:
        self.lease = Lease("discord", settings.DISCORD_LEASE)
        self._busy: dict[int, threading.Thread] = {}
        self._is_stopping = False

    @cached_property
    def _transport(self) -> "httpx.BaseTransport":
        return client.new_transport()

    def turn(self) -> None:
        self._busy = {pk: thread for pk, thread in self._busy.items() if thread.is_alive()}
        waiting = list(delivery.due().exclude(pk__in=self._busy).order_by("not_before"))
        # With nothing to post the lease lapses, so an idle site writes nothing.
        if (waiting or self._busy) and self.lease.hold():
            for hook in waiting[: MOST_AT_ONCE - len(self._busy)]:
                thread = threading.Thread(target=self._serve, args=(hook, self._transport), daemon=True)
                self._busy[hook.pk] = thread
                thread.start()

    def _serve(self, hook: Webhook, transport: "httpx.BaseTransport") -> None:
        try:
            delivery.deliver(hook.pk, transport, lambda: self.lease.is_held and not self._is_stopping)
        except Exception as error:
            # Only its kind: its text could quote the webhook.
            log.error("Posting campaign %s to Discord failed: %s", hook.campaign_id, type(error).__name__)
            delivery.back_off(hook, "The site could not post. Its log says more.")
        finally:
            connections.close_all()

    def finish(self, seconds: float) -> bool:
        """Wait for the posts under way, and say whether they all ended."""
        deadline = time.monotonic() + seconds
        for thread in self._busy.values():
            thread.join(max(0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in self._busy.values())

    def stop(self) -> None:
        self._is_stopping = True
        if self.finish(SECONDS_TO_FINISH):
            self.lease.release()
