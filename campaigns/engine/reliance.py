"""A move's record of what it relied on and did not write, such as the phase that it was made in."""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from campaigns.engine.changes import Change


class Reliance(TypedDict):
    model: str
    pk: int
    seen: dict[str, Any]
    """The fields that mattered, as they stood. With none, it only mattered that the row was there."""


def disturbs(change: Change, reliance: Reliance) -> bool:
    """Whether making the change, or taking it back, alters what was relied on."""
    if (change["model"], change["pk"]) != (reliance["model"], reliance["pk"]):
        return False
    if change["op"] in ("create", "delete"):
        return True
    return bool(change["new"].keys() & reliance["seen"].keys())


def beyond(changes: Sequence[Change], reliances: Iterable[Reliance]) -> list[Reliance]:
    """One reliance to a row, as the move leaves it.

    Its changes already stand for a row that it made or deleted, and for a counter that it added to.
    A field that it set stays relied on, since a later move may set it back to look untouched.
    """
    seen_by_row: dict[tuple[str, int], dict[str, Any]] = {}
    for reliance in reliances:
        seen_by_row.setdefault((reliance["model"], reliance["pk"]), {}).update(reliance["seen"])
    for change in changes:
        row = (change["model"], change["pk"])
        if change["op"] in ("create", "delete"):
            seen_by_row.pop(row, None)
        elif row in seen_by_row:
            seen = seen_by_row[row]
            for name in change["new"].keys() & seen.keys():
                if change["op"] == "set":
                    seen[name] = change["new"][name]
                else:
                    del seen[name]
    return [Reliance(model=model, pk=pk, seen=seen) for (model, pk), seen in seen_by_row.items()]
