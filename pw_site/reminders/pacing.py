"""When a reminder is due: at most one a day, and only for something that none has named before."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

A_DAY = timedelta(days=1)
TOLD = "told"

Noticed = dict[str, str]
"""By each notice's key: when it was first seen, or `TOLD`."""


@dataclass(frozen=True)
class Notice:
    key: str
    text: str
    patience: timedelta
    """How long it must last before it is worth a reminder."""
    time: datetime | None = None
    """It follows the text, in each reader's own zone."""


def look(noticed: Noticed, notices: Iterable[Notice], now: datetime) -> Noticed:
    """What has gone is forgotten, so that her next scar is news again."""
    return {notice.key: noticed.get(notice.key, now.isoformat()) for notice in notices}


def is_due(noticed: Noticed, notices: Iterable[Notice], now: datetime) -> bool:
    untold = [notice for notice in notices if noticed[notice.key] != TOLD]
    return any(datetime.fromisoformat(noticed[each.key]) + each.patience <= now for each in untold)


def all_told(noticed: Noticed) -> Noticed:
    return dict.fromkeys(noticed, TOLD)


def has_rested(last_sent: datetime | None, now: datetime) -> bool:
    return last_sent is None or last_sent + A_DAY <= now
