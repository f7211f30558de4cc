"""Reads that are remembered for the length of one request or one move, and forgotten at any write.

A roll asks for the same sheet in its form, in its plan and as it pays.
"""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

from campaigns.models import Campaign, CampaignRow

Row = TypeVar("Row", bound=CampaignRow | Campaign)
Result = TypeVar("Result")


def read_once(read: Callable[[Row], Result]) -> Callable[[Row], Result]:
    """For a query about one row. Its callers share the result, so they must not change it."""

    @wraps(read)
    def recall(row: Row) -> Result:
        remembered = row.reads if isinstance(row, Campaign) else row.campaign.reads
        if remembered is None:
            return read(row)
        if (read, row.pk) not in remembered:
            remembered[read, row.pk] = read(row)
        return cast(Result, remembered[read, row.pk])

    return recall
