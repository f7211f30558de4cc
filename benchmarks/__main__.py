import asyncio
import json
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from benchmarks import requests, streams
from benchmarks.sites import Site, on_postgres, played_site

TARGETS = {
    "page_ratio": 4,
    "move_ratio": 3,
    "live_ratio": 15,
    "growth_ratio": 1.35,
    "streams_mb": 160,
    "first_load_kb": 200,
    "undo_cpu_seconds": 1,
}


def _slowest(times: dict[str, float], visit: str) -> float:
    return max(time for name, time in times.items() if name.endswith(visit))


def _copying_seconds(site: Site) -> dict[str, float]:
    """Less the time that it takes Django to start."""
    start = min(site.seconds_for("check") for _ in range(2))
    return {
        "export": site.seconds_for("export_campaign", "demo", str(site.folder / "campaign.zip")) - start,
        "backup": site.seconds_for("backup", str(site.folder / "site.backup")) - start,
    }


def measure(game_sessions: int, rounds: int) -> dict[str, Any]:
    streams.allow_many_sockets()
    with ExitStack() as stack:
        usual = stack.enter_context(played_site(game_sessions))
        long = stack.enter_context(played_site(game_sessions * 10))
        sites = [usual, long]
        copying = [_copying_seconds(site) for site in sites]
        undoing = json.loads(long.python("-m", "benchmarks.undo"))
        with usual.serving():
            with long.serving():
                times, later = requests.medians(sites, rounds)
            first_load = requests.first_load_kb(usual)
            live = asyncio.run(streams.live(usual, rounds))
            crowd = asyncio.run(streams.crowd(usual, 2000))
    page_ratio = _slowest(times, "after_a_move") / times["bare_view"]
    return {
        "page_ratio": page_ratio,
        # The same figure, under the other name that readers of the JSON know it by.
        "page_ratio_after_a_move": page_ratio,
        "move_ratio": times["roll"] / times["bare_post"],
        "live_ratio": live["live"] / live["bare_post"],
        "growth_ratio": max(later[name] / times[name] for name in times if not name.startswith("bare")),
        **crowd,
        "first_load_kb": first_load,
        **undoing,
        "database": "postgres" if on_postgres() else "sqlite",
        "game_sessions": [game_sessions, game_sessions * 10],
        "chronicle_entries": [site.facts["entries"] for site in sites],
        "milliseconds": times | {"live": live["live"]},
        "milliseconds_at_ten_times": later,
        "copying_seconds": copying,
    }


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_rounded(each) for each in value]
    if isinstance(value, float):
        return round(value, 2)
    return value


def main() -> None:
    parser = ArgumentParser(
        "python -m benchmarks", description="Measure a real server, on Postgres if DATABASE_URL says so."
    )
    parser.add_argument(
        "--quick", action="store_true", help="3 and 30 game sessions, not 50 and 500, and fewer rounds"
    )
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    options = parser.parse_args()
    if options.quick:
        figures = _rounded(measure(game_sessions=3, rounds=15))
    else:
        figures = _rounded(measure(game_sessions=50, rounds=60))
    if options.json:
        print(json.dumps(figures, indent=2))
        return
    for name, value in figures.items():
        if isinstance(value, int | float):
            aim = f"   aim: at most {TARGETS[name]}" if name in TARGETS else ""
            print(f"{name:26}{value:>9}{aim}")


if __name__ == "__main__":
    main()
