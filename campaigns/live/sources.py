"""How a process hears of moves: LISTEN on Postgres, a poller on SQLite."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.models import Max

from campaigns.live.hub import Hub
from campaigns.live.news import CHANNEL, RESTORED, news_of, restores_so_far
from campaigns.models import Entry

POLL_SECONDS = 0.2
RETRY_SECONDS = 1
logger = logging.getLogger(__name__)


async def follow(hub: Hub) -> None:
    source = _listen if connection.vendor == "postgresql" else _poll
    while True:
        try:
            await source(hub)
        except Exception as error:
            logger.warning("Live updates lost the database and will retry: %s", error)
        await asyncio.sleep(RETRY_SECONDS)


async def _listen(hub: Hub) -> None:
    params = connection.get_connection_params()
    for django_only in ("cursor_factory", "context"):
        params.pop(django_only, None)
    async with await psycopg.AsyncConnection.connect(autocommit=True, **params) as listening:
        await listening.execute(f"LISTEN {CHANNEL}")
        # After a restart every pooled connection is dead. A request would find that out one by one, with
        # ever longer pauses, and time out.
        await asyncio.to_thread(connection.pool.check)  # type: ignore[attr-defined]
        hub.catch_up()
        async for notice in listening.notifies():
            if notice.payload == RESTORED:
                _start_over(hub)
            else:
                hub.deliver(json.loads(notice.payload))


def _start_over(hub: Hub) -> None:
    """After a restore any seat may have changed, so each page must reconnect and be admitted again."""
    ContentType.objects.clear_cache()
    for listener in hub.everyone():
        hub.remove(listener)
        listener.close()


def _newest() -> int:
    return Entry.objects.aggregate(newest=Max("pk"))["newest"] or 0


def _since(cursor: int) -> list[tuple[int, int, str, Any]]:
    return list(Entry.objects.filter(pk__gt=cursor).values_list("pk", "campaign_id", "ref", "news"))


async def _poll(hub: Hub) -> None:
    loop = asyncio.get_running_loop()
    with ThreadPoolExecutor(max_workers=1) as thread:
        restores = await loop.run_in_executor(thread, restores_so_far)
        cursor = await loop.run_in_executor(thread, _newest)
        hub.catch_up()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            entries = await loop.run_in_executor(thread, _since, cursor)
            if await loop.run_in_executor(thread, restores_so_far) != restores:
                # `follow` begins again, with a new cursor.
                return _start_over(hub)
            for pk, campaign, ref, news in entries:
                hub.deliver(news_of(campaign, ref, news))
                cursor = pk
