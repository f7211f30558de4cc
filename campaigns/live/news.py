"""What a finished move tells the other browsers: topics, never content."""

import json
from typing import Any

from django.db import connection

from campaigns.models import Entry

CHANNEL = "pw_moves"
RESTORED = "restored"
RULES = "rules"
"""The topic of rule entries. It is also the notice that the site's catalogue has changed."""


def news_of(campaign_id: int, ref: str, news: dict[str, Any]) -> dict[str, Any]:
    return {"campaign": campaign_id, "entry": ref, **news}


def publish(entry: Entry) -> None:
    """Postgres delivers this on commit. On SQLite the poller finds the entry itself."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            payload = json.dumps(news_of(entry.campaign_id, entry.ref, entry.news))
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])


def publish_new_rules() -> None:
    """A curator's edit is no move, and concerns every campaign. On SQLite the poller finds the new stamps."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, RULES])


def publish_restore() -> None:
    """Tell every server, on commit, that the whole site has been replaced."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, RESTORED])
        else:
            cursor.execute(f"PRAGMA user_version = {restores_so_far() + 1}")


def restores_so_far() -> int:
    """SQLite only. The count is in the file's header, the one place that a restore does not replace."""
    with connection.cursor() as cursor:
        return int(cursor.execute("PRAGMA user_version").fetchone()[0])
