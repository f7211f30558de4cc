"""This checkout's figures, in parts that can be run alone."""

import asyncio
import json
from collections.abc import Collection
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks import live, requests, streams
from benchmarks.checkouts import THIS
from benchmarks.sites import Site, played_backup, restored_site

PARTS = ("pages", "growth", "live", "streams", "undo", "copying")
_ON_THE_LONG_CAMPAIGN = {"growth", "undo", "copying"}
AIMS = {
    "growth_ratio": "under 1.35",
    "first_load_kb": "under 150",
    "streams_mb": "at most 180",
    "streams_events_lost": "0",
    "undo_cpu_seconds": "under 1",
}


def _copying_seconds(site: Site) -> dict[str, float]:
    """Less the time that it takes Django to start."""
    start = min(site.seconds_for("check") for _ in range(2))
    return {
        "export": site.seconds_for("export_campaign", "demo", str(site.folder / "campaign.zip")) - start,
        "backup": site.seconds_for("backup", str(site.folder / "site.backup")) - start,
    }


def _pages(times: dict[str, float]) -> dict[str, Any]:
    slowest = max(time for name, time in times.items() if name.endswith("after_a_move"))
    page_ratio = slowest / times["bare_view"]
    return {
        "page_ratio": page_ratio,
        # The same figure, under the other name that readers of the JSON know it by.
        "page_ratio_after_a_move": page_ratio,
        "move_ratio": times["roll"] / times["bare_post"],
        "milliseconds": times,
    }


def _growth(usual: Site, long: Site, rounds: int) -> dict[str, Any]:
    with long.serving():
        times, later = requests.medians([usual, long], rounds, requests.every_page)
    return {
        **_pages(times),
        "growth_ratio": max(later[name] / times[name] for name in times if not name.startswith("bare")),
        "milliseconds_at_ten_times": later,
    }


def _served(sites: list[Site], parts: Collection[str], rounds: int) -> dict[str, Any]:
    """One worker serves these parts one after the other, so the streams' memory is that of a used one."""
    usual = sites[0]
    figures: dict[str, Any] = {}
    with usual.serving():
        if "growth" in parts:
            figures |= _growth(usual, sites[1], rounds)
        elif "pages" in parts:
            figures |= _pages(requests.medians([usual], rounds, requests.every_page)[0])
        if "pages" in parts:
            figures["first_load_kb"] = requests.first_load_kb(usual)
        if "live" in parts:
            [times] = asyncio.run(live.medians([usual], rounds))
            figures["live_ratio"] = times["live"] / times["bare_post"]
            figures.setdefault("milliseconds", {})["live"] = times["live"]
        if "streams" in parts:
            figures |= asyncio.run(streams.crowd(usual, 2000))
    return figures


def _of_played_campaigns(
    parts: Collection[str], game_sessions: int, rounds: int, kept: Path
) -> dict[str, Any]:
    lengths = [game_sessions]
    if _ON_THE_LONG_CAMPAIGN.intersection(parts):
        lengths.append(game_sessions * 10)
    with ExitStack() as stack:
        sites = [stack.enter_context(restored_site(played_backup(THIS, each, kept))) for each in lengths]
        figures: dict[str, Any] = {
            "game_sessions": lengths,
            "chronicle_entries": [site.facts["entries"] for site in sites],
        }
        if "copying" in parts:
            figures["copying_seconds"] = [_copying_seconds(site) for site in sites]
        if "undo" in parts:
            figures |= json.loads(sites[1].python("-m", "benchmarks.undo"))
        return _served(sites, parts, rounds) | figures


def measure(parts: Collection[str], game_sessions: int, rounds: int, kept: Path) -> dict[str, Any]:
    streams.allow_many_sockets()
    return _of_played_campaigns(parts, game_sessions, rounds, kept)


def report(figures: dict[str, Any]) -> str:
    lines = []
    for name, value in figures.items():
        if isinstance(value, int | float):
            aim = f"   aim: {AIMS[name]}" if name in AIMS else ""
            lines.append(f"{name:26}{value:>9}{aim}")
    return "\n".join(lines)
