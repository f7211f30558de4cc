"""An amended roll differs from the roll that was made only where the GM changed it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.rules.sums import Reason, Sum
from play.rolls.rules.rolls import Plan

SUMS = ("pool", "effect", "stress", "spark")
"""The parts of a plan that a roll keeps."""


def _by_source(lines: Sum) -> dict[str, list[Reason]]:
    grouped: dict[str, list[Reason]] = {}
    for reason in lines:
        grouped.setdefault(reason.rule or reason.label, []).append(reason)
    return grouped


def _merged(kept: Sum, unchanged: Sum, changed: Sum) -> Sum:
    if changed == unchanged:
        return kept
    then = _by_source(kept)
    before = _by_source(unchanged)
    after = _by_source(changed)
    reasons = []
    for source in after | then:
        is_touched = after.get(source) != before.get(source)
        reasons += (after if is_touched else then).get(source, [])
    return Sum(tuple(reasons))


def amended(kept: Mapping[str, Sum], position: str, unchanged: Plan, changed: Plan) -> Plan:
    """Both plans are of today's table: one of the roll's own choices, and one of the GM's.

    Where they agree the GM changed nothing, so the roll keeps the line that it had, or lacked. Chaos,
    relations or a subject group's Harm may all have moved since.
    """
    parts: dict[str, Any] = {}
    for name, lines in kept.items():
        before = getattr(unchanged, name)
        after = getattr(changed, name)
        if before is not None and after is not None:
            parts[name] = _merged(lines, before, after)
    if changed.position == unchanged.position:
        parts["position"] = position
    return replace(changed, **parts)
