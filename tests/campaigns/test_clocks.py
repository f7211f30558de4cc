import pytest

from campaigns.models import Clock
from campaigns.moves import clocks
from campaigns.rules.clocks import friendly_ticks, hostile_ticks
from dice.service import Outcome
from tests.factories import ClockFactory
from tests.table import Browser, fresh, play


def test_reset_minus_one_and_overfill(gm):
    clock = ClockFactory(campaign=gm.campaign, filled=3)
    seen = []
    for move, *args in [(clocks.reset_clock,), (clocks.tick_clock, -1), (clocks.tick_clock, 9)]:
        play(gm, move, clock, *args)
        seen.append(fresh(clock).filled)
    assert seen == [0, 0, 4]


def test_a_player_runs_her_project_and_not_the_gms_clock(gm, player):
    browser = Browser(player)
    theirs = ClockFactory(campaign=gm.campaign, maker=gm)
    browser.send("new_clock", name="A glasshouse", segments=8, visibility="secret", kind="hostile")
    hers = Clock.objects.get(name="A glasshouse")
    assert (hers.kind, hers.visibility) == ("project", "public")
    assert browser.send("tick_clock", hers, delta=1).status_code == 204
    assert browser.send("tick_clock", theirs, delta=1).status_code == 403


@pytest.mark.parametrize(("segments", "status"), [(1, 422), (2, 204), (24, 204), (25, 422), ("x", 422)])
def test_a_clock_has_2_to_24_segments(player, segments, status):
    assert Browser(player).send("new_clock", name="A hat", segments=segments).status_code == status


def test_a_resent_form_applies_once_and_a_new_one_again(gm):
    browser = Browser(gm)
    clock = ClockFactory(campaign=gm.campaign)
    for key in "aab":
        assert browser.send("tick_clock", clock, delta=1, key=key).status_code == 204
    assert fresh(clock).filled == 2


@pytest.mark.parametrize(
    ("effect", "ticks"),
    [(2, [-3, 1, 2, 3, 5]), (3, [-3, 2, 3, 4, 6]), (1, [-3, 0, 1, 2, 4]), (0, [-3, 0, 0, 0, 0])],
)
def test_the_friendly_row_with_three_filled(effect, ticks):
    assert [friendly_ticks(outcome, 3, effect).total for outcome in Outcome] == ticks


@pytest.mark.parametrize(
    ("position", "ticks"),
    [("risky", [5, 2, 1, 0, -1]), ("controlled", [5, 1, 0, 0, -1]), ("desperate", [5, 3, 2, 0, -1])],
)
def test_the_hostile_row_with_five_empty(position, ticks):
    assert [hostile_ticks(outcome, 5, position).total for outcome in Outcome] == ticks
