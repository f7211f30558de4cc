"""Saving typed values without overwriting someone else's."""

from dataclasses import dataclass, field
from typing import Any

from django.db import models

from campaigns.engine.move import Move
from campaigns.engine.refusals import digest
from campaigns.models import Tracked


@dataclass(frozen=True)
class Edits:
    values: dict[str, Any]
    versions: dict[str, str] = field(default_factory=dict)
    """Of each field, as it stood when the form was drawn."""


def version_of(value: object) -> str:
    return digest(value.pk if isinstance(value, Tracked) else value)[:12]


def revise(move: Move, row: Tracked, edits: Edits) -> dict[str, Any]:
    """Write the fields that the actor changed, and return what they held before."""
    changed = {}
    for name, value in edits.values.items():
        current = getattr(row, name)
        based_on = edits.versions.get(name)
        if version_of(value) in (based_on, version_of(current)):
            continue
        if based_on not in (None, version_of(current)):
            move.confirm(
                "Someone else saved this while you were typing. Go back to merge the two, or save yours.",
                [f"Theirs: {current}", f"Yours: {value}"],
                "Save mine",
            )
        changed[name] = value
    before = {name: getattr(row, name) for name in changed}
    move.set(row, **changed)
    return before


def describe(row: Tracked, before: dict[str, Any]) -> str:
    """What `revise` changed, for the chronicle."""
    parts = []
    for name, old in before.items():
        column = row._meta.get_field(name)
        label = str(getattr(column, "verbose_name", name))
        is_long = isinstance(column, models.TextField | models.JSONField)
        parts.append(label if is_long else f"{label} {_shown(old)} → {_shown(getattr(row, name))}")
    return ", ".join(parts)


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "") else str(value)
