import pytest

from campaigns.models import Entry
from play.models import Affair, Prop, Roll
from tests.factories import ClockFactory
from tests.play.rolls.pages import Dialog, entry_of, rolls, undo_with_the_rest
from tests.table import Browser, fresh


@pytest.fixture
def clock(campaign):
    return ClockFactory(campaign=campaign, name="Alarm", segments=8)


@pytest.mark.parametrize("at_once", [True, False])
def test_a_roll_that_has_ticked_a_clock_asks_before_it_ticks_it_again(gm, wren, clock, at_once):
    made = rolls(wren, dice=(4, 1), clock=clock.ref if at_once else "")
    if not at_once:
        Dialog(gm, "apply_roll", made).submit(clock=clock.ref)
    again = Dialog(gm, "apply_roll", made)
    assert "has ticked Alarm already" in again.send(clock=clock.ref).text
    assert fresh(clock).filled == 2
    again.submit(clock=clock.ref, confirm=True)
    assert fresh(clock).filled == 4


def test_ticks_are_undone_with_their_roll(gm, wren, clock):
    made = rolls(wren, dice=(4, 1))
    Dialog(gm, "apply_roll", made).submit(clock=clock.ref)
    assert "Alarm" in undo_with_the_rest(gm, entry_of(made))
    assert (fresh(clock).filled, Roll.objects.count()) == (0, 0)


def test_tick_starts_on_the_affairs_clock_or_on_none(gm, wren, clock):
    made = rolls(wren)
    assert Dialog(gm, "apply_roll", made).form.select_one("option[selected]")["value"] == ""
    assert Browser(gm).send("apply_roll", made, clock="").status_code == 422

    chase = ClockFactory(campaign=gm.campaign)
    affair = Affair.objects.create(campaign=gm.campaign, kingdom=wren.kingdom, number=1, step="affair")
    Prop.objects.create(campaign=gm.campaign, affair=affair, kind="clock", clock=chase)
    assert Dialog(gm, "apply_roll", made).data["clock"] == [chase.ref]


def players_lines(player):
    return [line for entry in Entry.objects.all() for line in entry.lines if player.sees(line["audience"])]


@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize(("face", "told"), [(4, ["Alarm: 0 → 1/8"]), (6, [])])
def test_players_see_at_most_the_clocks_move_of_a_secret_roll(gm, player, at_once, face, told):
    clock = ClockFactory(campaign=gm.campaign, name="Alarm", segments=8, kind="hostile")
    Dialog(gm, "fortune").submit((face,), secret="on", clock=clock.ref if at_once else "")
    if not at_once:
        Dialog(gm, "apply_roll", Roll.objects.get()).submit(clock=clock.ref)
    lines = players_lines(player)
    assert [line["text"] for line in lines] == told
    assert not any("reasons" in line for line in lines)
