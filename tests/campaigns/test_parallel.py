"""Real threads and real transactions."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import connection

from campaigns.engine import perform as performing
from campaigns.engine.kinds import move_kind
from campaigns.engine.perform import Attempt, perform
from campaigns.models import Campaign, Entry
from campaigns.moves.clocks import tick_clock
from tests.factories import ClockFactory
from tests.table import fresh

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*tasks):
    def run(task):
        try:
            return task()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(run, tasks))


def test_parallel_ticks_all_count(gm):
    clock = ClockFactory(campaign=gm.campaign, segments=24)
    at_once(*[lambda: [perform(Attempt(gm), tick_clock, clock, 1) for _ in range(4)]] * 6)
    assert fresh(clock).filled == Entry.objects.count() == 24


def test_one_key_sent_in_parallel_applies_once(gm):
    clock = ClockFactory(campaign=gm.campaign)
    entries = at_once(*[lambda: perform(Attempt(gm, key="twice"), tick_clock, clock, 1)] * 5)
    assert fresh(clock).filled == 1
    assert len(set(entries)) == 1


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite locks the whole database.")
@pytest.mark.parametrize(("locked", "filled"), [(True, 2), (False, 1)])
def test_it_is_the_lock_that_keeps_both_ticks(gm, monkeypatch, locked, filled):
    clock = ClockFactory(campaign=gm.campaign)
    both_have_read = threading.Barrier(2)
    if not locked:
        monkeypatch.setattr(performing, "lock", lambda pk: Campaign.objects.get(pk=pk))

    @move_kind("dawdle")
    def dawdling_tick(move, clock):
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(0.3 if locked else 30)
        tick_clock(move, clock, 1)

    at_once(*[lambda: perform(Attempt(gm), dawdling_tick, clock)] * 2)
    assert fresh(clock).filled == filled
