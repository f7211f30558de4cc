"""How a process hears of moves: LISTEN on Postgres, a poller on SQLite."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.models import Max

from campaigns.live.hub import Hub
from campaigns.live.news import CHANNEL, RESTORED, RULES, news_of, restores_so_far
from campaigns.models import Campaign, Entry
from campaigns.rules.audience import EVERYONE

POLL_SECONDS = 0.2
RETRY_SECONDS = 1
# TCP keepalives stop at a proxy that has lost its other side, so a query goes all the way this often.
CHECK_SECONDS = 10
ANSWER_SECONDS = 5
logger = logging.getLogger(__name__)


async def follow(hub: Hub) -> None:
    source = _listen if connection.vendor == "postgresql" else _poll
    while True:
        try:
            await source(hub)
        except Exception as error:
            logger.warning("Live updates lost the database and will retry: %s", str(error) or "no answer")
        await asyncio.sleep(RETRY_SECONDS)


async def _listen(hub: Hub) -> None:
    # A site on SQLite needs no driver, and some machines have none.
    import psycopg

    params = connection.get_connection_params()
    for django_only in ("cursor_factory", "context"):
        params.pop(django_only, None)
    listening = await psycopg.AsyncConnection.connect(autocommit=True, **params)
    try:
        await _say_listen(listening)
        # After a restart every pooled connection is dead. A request would find that out one by one, with
        # ever longer pauses, and time out.
        await asyncio.to_thread(connection.pool.check)  # type: ignore[attr-defined]
        hub.catch_up()
        while True:
            async for notice in listening.notifies(timeout=CHECK_SECONDS):
                _pass_on(hub, notice.payload)
            await _say_listen(listening)
    finally:
        await listening.close()


async def _say_listen(listening: Any) -> None:
    """Saying it again changes nothing, and shows that Postgres still hears."""
    async with asyncio.timeout(ANSWER_SECONDS):
        await listening.execute(f"LISTEN {CHANNEL}")


def _pass_on(hub: Hub, payload: str) -> None:
    if payload == RESTORED:
        _start_over(hub)
    elif payload == RULES:
        hub.tell_everyone(RULES)
    else:
        hub.deliver(json.loads(payload))


def _start_over(hub: Hub) -> None:
    """After a restore any seat may have changed, so each page must reconnect and be admitted again."""
    ContentType.objects.clear_cache()
    for listener in hub.everyone():
        hub.remove(listener)
        listener.close()


class NewsReader:
    """Finds in the database what has happened since it last looked."""

    def __init__(self) -> None:
        self._cursor = Entry.objects.aggregate(newest=Max("pk"))["newest"] or 0
        self._stamps = dict(Campaign.objects.values_list("pk", "rules_stamp"))

    def read(self) -> list[dict[str, Any]]:
        return [*self._moves(), *self._new_rules()]

    def _moves(self) -> list[dict[str, Any]]:
        found = []
        entries = Entry.objects.filter(pk__gt=self._cursor)
        for pk, campaign, ref, news in entries.values_list("pk", "campaign_id", "ref", "news"):
            found.append(news_of(campaign, ref, news))
            self._cursor = pk
        return found

    def _new_rules(self) -> list[dict[str, Any]]:
        """A curator's edit leaves no entry, only a new stamp on each campaign."""
        before = self._stamps
        self._stamps = dict(Campaign.objects.values_list("pk", "rules_stamp"))
        changed = [
            campaign for campaign, stamp in self._stamps.items() if before.get(campaign, stamp) != stamp
        ]
        return [news_of(campaign, "", {"topics": {RULES: EVERYONE}}) for campaign in changed]


async def _poll(hub: Hub) -> None:
    loop = asyncio.get_running_loop()
    with ThreadPoolExecutor(max_workers=1) as thread:
        restores = await loop.run_in_executor(thread, restores_so_far)
        reader = await loop.run_in_executor(thread, NewsReader)
        hub.catch_up()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            found = await loop.run_in_executor(thread, reader.read)
            if await loop.run_in_executor(thread, restores_so_far) != restores:
                # `follow` begins again, with a new reader.
                return _start_over(hub)
            for news in found:
                hub.deliver(news)
