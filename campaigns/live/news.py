"""What a finished move tells the other browsers: topics, never content."""

import json
from typing import Any

from django.db import connection

from campaigns.models import Entry

CHANNEL = "pw_moves"


def news_of(campaign_id: int, ref: str, news: dict[str, Any]) -> dict[str, Any]:
    return {"campaign": campaign_id, "entry": ref, **news}


def publish(entry: Entry) -> None:
    """Postgres delivers this on commit. On SQLite the poller finds the entry itself."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            payload = json.dumps(news_of(entry.campaign_id, entry.ref, entry.news))
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
