"""Reads that are remembered for the length of one request or one move, and forgotten at a write.

A roll asks for the same sheet in its form, in its plan and as it pays.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from campaigns.models import Campaign, CampaignRow, Tracked

Row = TypeVar("Row", bound=CampaignRow | Campaign)
Result = TypeVar("Result")

_MODELS_READ: dict[Callable[..., Any], tuple[type[Tracked], ...]] = {}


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


def reads_only(*models: type[Tracked]) -> Callable[[Callable[[Row], Result]], Callable[[Row], Result]]:
    """Goes under `read_once`, for a result that outlasts a write to any other model."""

    def declare(read: Callable[[Row], Result]) -> Callable[[Row], Result]:
        _MODELS_READ[read] = models
        return read

    return declare


def still_true(remembered: dict[Any, object] | None, written: type[Tracked]) -> dict[object, object]:
    """What can be kept after a row of this model has been created or changed."""
    kept: dict[object, object] = {}
    for key, result in (remembered or {}).items():
        models = _MODELS_READ.get(key[0])
        if models is not None and written not in models:
            kept[key] = result
    return kept
