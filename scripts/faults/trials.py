"""Each fault, and what must hold after it."""

import time
from collections.abc import Callable

from scripts.faults import ledger
from scripts.faults.players import AT_ONCE, Page, Stream, Table
from scripts.faults.stage import Site, Stage, soon

ANSWER_SECONDS = 5


def _survives(stage: Stage, table: Table, strike: Callable[[], None], recover: Callable[[], None]) -> None:
    page = Page(stage, table, table.site)
    table.roll_into(strike, recover)
    held, answered = table.ledger(), set(table.acknowledged)
    cut_off = set(table.sent) - answered
    stage.check(
        "It struck among moves", answered and cut_off, f"{len(answered)} done, {len(cut_off)} cut off"
    )
    lost = answered - set(held.told)
    stage.check("Every acknowledged move is there", not lost, f"{len(lost)} lost")
    stage.check("No move is half applied", held.is_whole and held.ticks.total() >= len(held.told))
    # Before any further move, whose news would bring the page up to date anyway.
    stage.check("The page catches up by itself", page.comes_to_show(held))
    page.close()

    # The acknowledged ones too: a reply can be lost on its way.
    table.acknowledged.clear()
    table.roll_together([table.site], table.sent)
    held = table.ledger()
    is_once = sorted(held.told) == sorted(table.sent) == sorted(table.acknowledged) and held.is_whole
    stage.check(
        "Sent again, each move is there exactly once", is_once, f"{len(held.told)} of {len(table.sent)}"
    )


def _kill(stage: Stage, site: Site) -> None:
    table = Table(stage, site)

    def recover() -> None:
        site.run(ledger.add_clock, table.group.slug, "Made while it was down")
        site.start()

    _survives(stage, table, site.kill, recover)


def kill_sqlite(stage: Stage) -> None:
    """kill -9 among parallel moves, on SQLite"""
    site = Site(stage, "sqlite", "")
    _kill(stage, site)
    site.kill()


def kill_postgres(stage: Stage) -> None:
    """kill -9 among parallel moves, on Postgres"""
    _kill(stage, stage.first)


def restart_postgres(stage: Stage) -> None:
    """Postgres crashes and restarts under open streams"""
    site = stage.first
    table = Table(stage, site)
    stream = Stream(table, site)

    _survives(stage, table, stage.postgres.crash, stage.postgres.start)

    # Again in a lull, which leaves the server with a pool of dead connections.
    # The page is of another campaign, so that no later move and no retried fetch brings it up to date.
    quiet = Table(stage, site)
    page = Page(stage, quiet, site)
    stage.postgres.crash()
    stage.postgres.start()
    site.run(ledger.add_clock, quiet.group.slug, "Made before the server was listening")
    began = time.monotonic()
    is_answered = table.roll(site) in table.acknowledged
    seconds = time.monotonic() - began
    stage.check(
        "In a lull, the next move goes through", is_answered and seconds < ANSWER_SECONDS, f"{seconds:.1f} s"
    )
    stage.check("An idle page shows what the server missed", page.comes_to_show(quiet.ledger()))
    page.close()
    heard = stream.moves_heard
    # A move that comes before the server listens again is told only as "fetch everything".
    stage.check(
        "The same stream tells of later moves", soon(lambda: table.roll(site) and stream.moves_heard > heard)
    )


def silent_postgres(stage: Stage) -> None:
    """the connection that listens for moves falls silent, and stays open"""
    site = stage.first
    table = Table(stage, site)
    page = Page(stage, table, site)
    with stage.postgres.listener_frozen():
        table.roll(site)
        began = time.monotonic()
        is_shown = page.comes_to_show(table.ledger(), seconds=40)
        stage.check("A page shows the move that was not heard", is_shown, f"{time.monotonic() - began:.0f} s")
        table.roll(site)
        stage.check("It shows the next one at once", page.comes_to_show(table.ledger(), ANSWER_SECONDS))
    page.close()


def _posts(site: Site) -> list[str]:
    return [found[0] for content in site.discord.contents if (found := ledger.NAME.search(content))]


def two_servers(stage: Stage) -> None:
    """two servers share one Postgres, and the one that posts to Discord is killed"""
    sites = [stage.first, Site(stage, "second", stage.postgres.url)]
    table = Table(stage, sites[0])
    for watched, other in (sites, sites[::-1]):
        page = Page(stage, table, watched)
        table.roll_together([other], [""] * 3)
        stage.check("A page shows the other server's moves", page.comes_to_show(table.ledger()))
        page.close()

    streams, earlier = [Stream(table, site) for site in sites], len(table.sent)
    sites[0].run(ledger.connect, table.group.slug)
    # Each roll goes to both at once, as when a proxy tries the next server.
    names = [f"Omen{9000 + number}" for number in range(3 * AT_ONCE)]
    table.roll_together(sites, [name for name in names for _ in sites])
    held = table.ledger()
    owed = held.told[earlier:]
    stage.check("Sent to both, each move is there exactly once", sorted(owed) == names and held.is_whole)
    # One more for connecting Discord.
    stage.check(
        "Both streams hear each move", soon(lambda: all(s.moves_heard == len(names) + 1 for s in streams))
    )
    soon(lambda: owed[-1] in _posts(sites[0]) + _posts(sites[1]))
    poster, heir = sorted(sites, key=lambda site: -len(_posts(site)))
    counts = f"{len(_posts(poster))} and {len(_posts(heir))} of {len(owed)}"
    stage.check(
        "Only one posts, each roll once and in order", _posts(poster) == owed and not _posts(heir), counts
    )

    table.roll_together([heir], [""] * AT_ONCE)
    poster.kill()
    killed = time.monotonic()
    table.roll_together([heir], [""] * AT_ONCE)
    owed = table.ledger().told[earlier:]
    stage.check(
        "The other takes over", soon(lambda: owed[-1] in _posts(heir)), f"{time.monotonic() - killed:.0f} s"
    )
    before, after = _posts(poster), _posts(heir)
    # Progress is saved after a post, so the one that was under way may be repeated.
    stage.check(
        "Discord misses nothing, and sees one repeat at most", owed in (before + after, before + after[1:])
    )


TRIALS: dict[str, Callable[[Stage], None]] = {
    "kill-sqlite": kill_sqlite,
    "kill-postgres": kill_postgres,
    "restart-postgres": restart_postgres,
    "silent-postgres": silent_postgres,
    "two-servers": two_servers,
}
