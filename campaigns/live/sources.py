"""How a process hears of moves: LISTEN on Postgres, a poller on SQLite."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg
from django.db import connection
from django.db.models import Max

from campaigns.live.hub import Hub
from campaigns.live.news import CHANNEL, news_of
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
            hub.deliver(json.loads(notice.payload))


def _newest() -> int:
    return Entry.objects.aggregate(newest=Max("pk"))["newest"] or 0


def _since(cursor: int) -> list[tuple[int, int, str, Any]]:
    return list(Entry.objects.filter(pk__gt=cursor).values_list("pk", "campaign_id", "ref", "news"))


async def _poll(hub: Hub) -> None:
    loop = asyncio.get_running_loop()
    with ThreadPoolExecutor(max_workers=1) as thread:
        cursor = await loop.run_in_executor(thread, _newest)
        hub.catch_up()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            for pk, campaign, ref, news in await loop.run_in_executor(thread, _since, cursor):
                hub.deliver(news_of(campaign, ref, news))
                cursor = pk
