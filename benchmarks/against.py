"""Another commit and this checkout, served side by side and timed in turns."""

import asyncio
from collections.abc import Collection
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks import live, requests
from benchmarks.checkouts import THIS, checked_out
from benchmarks.sites import played_backup, restored_site

PARTS = ("pages", "live")
LABELS = {
    "table": "The GM's table, first view after a move",
    "sheet": "A princess's sheet, likewise",
    "roll": "A roll",
    "live": "A roll until five others hold it",
}
AIMS = {"table": 2, "sheet": 1.5, "roll": 1.25, "live": 1.75}
"""How many times as fast as `AIMS_COMMIT`, on Postgres."""
AIMS_COMMIT = "279b8b3"


def measure(
    commit: str, parts: Collection[str], game_sessions: int, rounds: int, kept: Path, own_demo: bool
) -> dict[str, Any]:
    with ExitStack() as stack:
        other = stack.enter_context(checked_out(commit))
        # A release restores the backups of earlier ones, and not of later ones.
        theirs = played_backup(other, game_sessions, kept)
        ours = played_backup(THIS, game_sessions, kept) if own_demo else theirs
        sites = [stack.enter_context(restored_site(theirs, other)), stack.enter_context(restored_site(ours))]
        for site in sites:
            stack.enter_context(site.serving())
        measured = []
        if "pages" in parts:
            measured.append(requests.medians(sites, rounds, requests.table_and_sheet))
        if "live" in parts:
            measured.append(asyncio.run(live.medians(sites, rounds)))
    medians = {}
    for before, now in measured:
        for name in LABELS:
            if name in now:
                medians[name] = {
                    "against_ms": before[name],
                    "checkout_ms": now[name],
                    "times_as_fast": before[name] / now[name],
                    "aim": AIMS[name],
                }
    return {"against": other.name, "same_backup": not own_demo, "game_sessions": game_sessions, **medians}


def report(figures: dict[str, Any]) -> str:
    lines = [f"{'Median, in ms':42}{figures['against']:>9}{'Checkout':>10}{'Times as fast':>15}{'Aim':>6}"]
    for name, label in LABELS.items():
        if row := figures.get(name):
            times = f"{row['against_ms']:9.1f}{row['checkout_ms']:10.1f}"
            lines.append(f"{label:42}{times}{row['times_as_fast']:15.2f}{row['aim']:6}")
    lines.append(f"This ran on {figures['database']}. The aims are for Postgres, against {AIMS_COMMIT}.")
    return "\n".join(lines)
