"""The order in which waiting requests get a thread."""

import asyncio

import pytest

from pw_site import line
from pw_site.line import Busy, Lane, Line


@pytest.fixture(autouse=True)
def nothing_is_slow(settings):
    settings.SLOW_SECONDS = 600


def order_served(*arrivals):
    """Each arrival is a name and a lane. All have come before the first has finished."""
    served = []

    async def request(waiting, name, lane):
        async with waiting.turn(lane):
            served.append(name)
            await asyncio.sleep(0)

    async def all_at_once():
        waiting = Line()
        await asyncio.gather(*(request(waiting, name, lane) for name, lane in arrivals))

    asyncio.run(all_at_once())
    return served


def test_a_move_and_then_a_page_go_ahead_of_a_long_line_of_refreshes():
    served = order_served(*[("refresh", Lane.REFRESH)] * 20, ("page", Lane.READ), ("move", Lane.WRITE))
    assert served[:4] == ["refresh", "refresh", "move", "page"]


def test_a_flood_of_moves_does_not_stop_the_pages():
    assert "page" in order_served(*[("move", Lane.WRITE)] * 20, ("page", Lane.READ))[:3]


def test_a_refresh_that_has_waited_longer_than_the_head_start_keeps_its_place(monkeypatch):
    monkeypatch.setattr(line, "HEAD_START_SECONDS", -1)
    assert order_served(*[("refresh", Lane.REFRESH)] * 5, ("page", Lane.READ))[-1] == "page"


def test_two_thousand_streams_that_open_at_once_all_get_through():
    assert len(order_served(*[("stream", Lane.REFRESH)] * 2000)) == 2000


def test_a_request_that_waits_too_long_is_refused_and_leaves_no_gap(settings):
    settings.WAITING_SECONDS = 0

    async def third_and_fourth():
        waiting = Line()
        async with waiting.turn(Lane.READ):
            async with waiting.turn(Lane.READ):
                with pytest.raises(Busy):
                    await waiting.turn(Lane.READ).__aenter__()
            async with waiting.turn(Lane.READ):
                return "served"

    assert asyncio.run(third_and_fourth()) == "served"
