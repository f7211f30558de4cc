"""This checkout's figures, in parts that can be run alone."""

import asyncio
import json
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks import live, night, requests, search, streams
from benchmarks.checkouts import THIS
from benchmarks.sites import Site, played_backup, restored_site

_ON_PLAYED_CAMPAIGNS = ("pages", "growth", "live", "streams", "undo", "copying")
PARTS = (*_ON_PLAYED_CAMPAIGNS, "night", "search")
DEMO_GAME_SESSIONS = 3
_ON_THE_LONG_CAMPAIGN = {"growth", "undo", "copying"}
AIMS = {
    "growth_ratio": "under 1.35",
    "first_load_kb": "under 150",
    "streams_mb": "at most 180",
    "streams_events_lost": "0",
    "undo_cpu_seconds": "under 1",
    "night_errors": "0",
    "night_events_lost": "0",
    "night_move_p95_ms": "at most 500",
    "search_ratio": "at most 3",
}


@dataclass(frozen=True)
class Size:
    game_sessions: int
    rounds: int
    night_tables: int
    night_seconds: int


FULL = Size(game_sessions=50, rounds=60, night_tables=40, night_seconds=120)
QUICK = Size(game_sessions=3, rounds=15, night_tables=5, night_seconds=20)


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
    growth = {name: later[name] / times[name] for name in times if not name.startswith("bare")}
    # The Story page lists every game session, so it is not held to the main pages' aim.
    of_the_story = [growth.pop(name) for name in usual.facts["story_pages"]]
    return {
        **_pages(times),
        "growth_ratio": max(growth.values()),
        "story_growth_ratio": max(of_the_story),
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


def measure(parts: Collection[str], size: Size, kept: Path) -> dict[str, Any]:
    streams.allow_many_sockets()
    figures: dict[str, Any] = {}
    if any(part in parts for part in _ON_PLAYED_CAMPAIGNS):
        figures |= _of_played_campaigns(parts, size.game_sessions, size.rounds, kept)
    if "night" in parts:
        backup = played_backup(THIS, size.game_sessions, kept)
        figures |= night.measure(backup, size.night_tables, size.night_seconds)
    if "search" in parts:
        figures |= search.measure(played_backup(THIS, DEMO_GAME_SESSIONS, kept), size.rounds)
    return figures


def report(figures: dict[str, Any]) -> str:
    lines = []
    for name, value in figures.items():
        if isinstance(value, int | float):
            aim = f"   aim: {AIMS[name]}" if name in AIMS else ""
            lines.append(f"{name:26}{value:>9}{aim}")
    return "\n".join(lines)
