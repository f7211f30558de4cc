"""Backups and restores among moves, open pages and background work."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from http.client import HTTPConnection

import pytest
from django.db import connections

from campaigns.models import Campaign, Entry
from campaigns.moves.clocks import start_clock, tick_clock
from catalogue.curation import store_rules
from catalogue.queries import book_of
from pw_site.background.lease import Lease
from pw_site.backups import dump, folder, format
from pw_site.discord import delivery
from pw_site.discord.models import Webhook
from tests.backups.tools import command, tables_in, this_database
from tests.site.server import serving
from tests.table import Browser, fresh, play

pytestmark = pytest.mark.sweep


def elsewhere(work):
    def run():
        try:
            return work()
        finally:
            connections.close_all()

    pool = ThreadPoolExecutor(1)
    future = pool.submit(run)
    pool.shutdown(wait=False)
    return future


@pytest.mark.parametrize("has_snapshot", [True, False])
def test_a_backup_shows_one_moment_and_holds_up_no_move(alarm, gm, file, monkeypatch, has_snapshot):
    """A move commits between each table and the next. The control shows that this would tear a backup."""
    write = format.write

    def among_moves(body):
        for item in body:
            if getattr(item, "table", "").startswith("campaigns_"):
                elsewhere(lambda: play(gm, start_clock, "Another", 4)).result(timeout=10)
            yield item

    monkeypatch.setattr(format, "write", lambda path, header, body: write(path, header, among_moves(body)))
    if not has_snapshot:
        monkeypatch.setattr(dump, "snapshot", nullcontext)
    command("backup", file)

    clocks, entries = (len(tables_in(file)[name]) for name in ("campaigns_clock", "campaigns_entry"))
    assert Entry.objects.count() > 5
    assert (clocks, entries) == (1, 1) if has_snapshot else clocks != entries


def test_a_move_during_a_restore_is_in_the_safety_backup_or_in_the_site(alarm, gm, file):
    command("backup", file)
    stop, made = threading.Event(), []

    def keep_playing():
        while not stop.wait(0.02):
            made.append(play(gm, tick_clock, alarm, -1 if len(made) % 2 else 1))

    playing = elsewhere(keep_playing)
    try:
        command("restore", file, "--overwrite")
    finally:
        stop.set()
    playing.result(timeout=30)
    saved = {row["ref"] for row in tables_in(folder.kept()[0].path)["campaigns_entry"]}
    refs = {entry.ref for entry in made if entry}
    assert refs
    assert refs <= saved | set(Entry.objects.values_list("ref", flat=True))


@contextmanager
def stream_of(site, browser):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=20)) as connection:
        cookie = f"sessionid={browser.cookies['sessionid'].value}"
        connection.request("GET", browser.url("stream"), headers={"Cookie": cookie})
        response = connection.getresponse()
        assert response.status == 200
        yield (line.decode() for line in response if line.startswith(b"data: {"))


def test_open_pages_are_sent_to_reconnect_and_then_hear_new_moves(alarm, gm, file, tmp_path, settings):
    def hears_moves(events):
        assert '"*"' in next(events)
        # A server that has only just begun to follow the database says "*" in place of the first move.
        first, news = play(gm, tick_clock, fresh(alarm), 1).ref, next(events)
        assert first in news or '"*"' in news
        second = play(gm, tick_clock, fresh(alarm), 1).ref
        return any(second in event for event in events)

    browser = Browser(gm)
    command("backup", file)
    with serving(tmp_path, **this_database(), PW_SECRET_KEY=settings.SECRET_KEY) as site:
        with stream_of(site, browser) as events:
            assert hears_moves(events)
            command("restore", file, "--overwrite")
            assert list(events) == []
        with stream_of(site, browser) as events:
            assert hears_moves(events)


def test_cached_rules_follow_the_restore(alarm, gm, file):
    def heartful():
        return book_of(Campaign.objects.get())["boon/heartful"]

    shipped = heartful()
    command("backup", file)
    store_rules([shipped.model_copy(update={"summary": "Ours."})])
    assert heartful().summary == "Ours."
    command("restore", file, "--overwrite")
    assert heartful().summary == shipped.summary


def test_discord_is_told_nothing_twice_and_all_that_is_new(alarm, gm, file):
    Webhook.objects.create(campaign=gm.campaign, number="1", token="t", cursor=0, settled=0)
    command("backup", file)
    command("restore", file, "--overwrite")
    assert not delivery.due().exists()
    play(gm, tick_clock, fresh(alarm), 1)
    assert delivery.due().exists()


def test_leases_stay_with_the_servers_that_hold_them_now(alarm, file):
    then = Lease("then", 600)
    then.hold()
    command("backup", file)
    then.release()
    Lease("now", 600).hold()
    command("restore", file, "--overwrite")
    assert (Lease("then", 600).hold(), Lease("now", 600).hold()) == (True, False)
