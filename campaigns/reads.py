"""Reads that are made once, and stand until a move writes to what they read.

A roll asks for the same sheet in its form, in its plan and as it pays, and the next roll asks again. Each process
keeps a campaign's reads under its stamp, so a move by another process simply empties them.
"""

import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, cast

from cachetools import LRUCache

from campaigns.models import Campaign, CampaignRow, Tracked

Row = TypeVar("Row", bound=CampaignRow)
Result = TypeVar("Result")
Reads = dict[tuple[Hashable, int], tuple[tuple[type[Tracked], ...], object]]

_latest: LRUCache[int, tuple[tuple[str, str], Reads]] = LRUCache(32)
_lock = threading.Lock()


def read_once(*models: type[Tracked]) -> Callable[[Callable[[Row], Result]], Callable[[Row], Result]]:
    """For a query about one row, which reads only `models`. Requests share its result, so it is never changed."""

    def decorate(read: Callable[[Row], Result]) -> Callable[[Row], Result]:
        @wraps(read)
        def recall(row: Row) -> Result:
            kept = row.campaign.reads
            if kept is None:
                return read(row)
            if (read, row.pk) not in kept:
                kept[read, row.pk] = (models, read(row))
            return cast(Result, kept[read, row.pk][1])

        return recall

    return decorate


def forget(reads: Reads, written: Tracked) -> None:
    for key in [key for key, (models, _) in reads.items() if isinstance(written, models)]:
        del reads[key]


def shared_reads(campaign: Campaign, known: Reads | None = None) -> Reads:
    """Those that hold at the campaign's stamps, beginning with `known` if there are none yet."""
    with _lock:
        stamps, reads = _latest.get(campaign.pk, (None, {}))
        if stamps != campaign.stamps:
            reads = dict(known or {})
            _latest[campaign.pk] = (campaign.stamps, reads)
        return reads
