"""Reads that one request, or one move, makes only once.

A roll asks for the same sheet several times: in its form, in its plan and as it pays. Nothing is kept past the request.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, cast

from campaigns.models import CampaignRow, Tracked

Row = TypeVar("Row", bound=CampaignRow)
Result = TypeVar("Result")
Reads = dict[tuple[Hashable, int], tuple[tuple[type[Tracked], ...], object]]


def read_once(*models: type[Tracked]) -> Callable[[Callable[[Row], Result]], Callable[[Row], Result]]:
    """For a query about one row. Its result stands until a move writes to one of `models`, and is never changed."""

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
