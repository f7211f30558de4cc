"""Search in the demo, and in the demo with a journal of long entries, timed in turns."""

from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from benchmarks import requests
from benchmarks.long_journal import LAST_WORD
from benchmarks.sites import restored_site
from benchmarks.visitor import Visitor, milliseconds

LONG_ENTRIES = 300
QUERIES = {
    "common_word": "the",
    "word_of_the_demo": "lantern",
    "three_words": "noble traders tax",
    "last_word": LAST_WORD,
    "no_match": "xylophonist",
}


def _every_query(gm: Visitor, player: Visitor) -> dict[str, float]:
    """The GM has the most to search."""
    paths = {name: f"{gm.facts['search']}?{urlencode({'q': query})}" for name, query in QUERIES.items()}
    return {name: milliseconds(partial(gm.get, path)) for name, path in paths.items()}


def measure(backup: Path, rounds: int) -> dict[str, Any]:
    with restored_site(backup) as demo, restored_site(backup) as long:
        long.python("-m", "benchmarks.long_journal", str(LONG_ENTRIES))
        long.analyse()
        with demo.serving(), long.serving():
            if (
                f"<mark>{LAST_WORD}"
                not in Visitor(long, "gm").get(f"{long.facts['search']}?q={LAST_WORD}").text
            ):
                raise RuntimeError("Search does not find the last word of a long entry.")
            before, after = requests.medians([demo, long], rounds, _every_query)
    return {
        "search_ratio": max(after[name] / before[name] for name in QUERIES),
        "search_milliseconds": before,
        "search_milliseconds_with_long_entries": after,
    }
