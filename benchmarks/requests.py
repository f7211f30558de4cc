"""Pages, a move and the baselines, timed in turns so that a busy moment slows them all alike."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import median
from urllib.parse import urljoin

from benchmarks.sites import Site
from benchmarks.visitor import Visitor, milliseconds

WARM_UP = 3
_ASSET = re.compile(r'''(?:href|src)="(/static/[^"#]+)|url\("([^"]+)"\)|(?:from|import) "(\.\.?/[^"]+)"''')


def every_page(gm: Visitor, player: Visitor) -> dict[str, float]:
    gm.reset_clock()
    times = {
        "bare_view": milliseconds(lambda: gm.get("/bare/")),
        "bare_post": milliseconds(lambda: player.post("/bare/post/")),
        "roll": milliseconds(player.roll),
    }
    # The GM's pages are the largest.
    for visit in ("after_a_move", "unchanged"):
        for name, path in gm.facts["pages"].items():
            times[f"{name}_{visit}"] = milliseconds(partial(gm.get, path))
    for name, path in gm.facts["story_pages"].items():
        times[name] = milliseconds(partial(gm.get, path))
    return times


def table_and_sheet(gm: Visitor, player: Visitor) -> dict[str, float]:
    """Each page follows a roll of its own, since an older commit may keep what the other page read."""
    times = {}
    for name in ("table", "sheet"):
        gm.reset_clock()
        times["roll"] = milliseconds(player.roll)
        times[name] = milliseconds(partial(gm.get, gm.facts["pages"][name]))
    return times


def medians(
    sites: list[Site], rounds: int, one_round: Callable[[Visitor, Visitor], dict[str, float]]
) -> list[dict[str, float]]:
    visitors = [(Visitor(site, "gm"), Visitor(site, "player1")) for site in sites]
    samples: list[dict[str, list[float]]] = [defaultdict(list) for _ in sites]
    for _ in range(WARM_UP + rounds):
        for pair, taken in zip(visitors, samples, strict=True):
            for name, time in one_round(*pair).items():
                taken[name].append(time)
    return [{name: median(times[WARM_UP:]) for name, times in taken.items()} for taken in samples]


def first_load_kb(site: Site) -> float:
    """The table, and all that it or its styles and scripts name."""
    gm = Visitor(site, "gm")
    total = 0
    found = [site.facts["pages"]["table"]]
    # The list grows while it is walked.
    for path in found:
        reply = gm.get(path)
        total += len(reply.body) + len(reply.headers.as_bytes())
        if not path.endswith((".png", ".woff2")):
            named = {urljoin(path, "".join(match)) for match in _ASSET.findall(reply.text)}
            found += sorted(named - {*found})
    return total / 1000
