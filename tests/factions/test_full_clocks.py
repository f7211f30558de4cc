import pytest

from campaigns.engine.edits import Edits
from campaigns.models import Clock
from campaigns.moves.clocks import edit_clock, tick_clock
from play.founding.moves import set_up
from play.game_sessions.moves.advancement import roll_big_picture
from tests.campaigns.open_pages import heard_by
from tests.catalogue.forms import sent_by
from tests.table import Browser, fresh, play, told, undo

NEWS = "A tax comes to pass: Lanterns cost double"
NOTICE = "A tax is full."


def scheme(gm, visibility="public"):
    Browser(gm).send(
        "start_matter",
        faction="faction/noble-traders",
        name="A tax",
        segments=4,
        visibility=visibility,
        when_full="Lanterns cost double",
    )
    return Clock.objects.get(name="A tax")


def edit(gm, clock, **changes):
    data = sent_by(Browser(gm).open("edit_clock", clock).text, "form.form")
    return Browser(gm).send("edit_clock", clock, **data | changes)


@pytest.mark.parametrize("route", ["tick", "roll", "shrink", "set up", "undo"])
def test_it_tells_the_gm_once_however_it_fills(gm, kingdom, route):
    clock = scheme(gm)
    play(gm, tick_clock, clock, 3)
    assert NEWS not in told(gm)
    if route == "tick":
        play(gm, tick_clock, clock, 1)
    elif route == "roll":
        play(gm, roll_big_picture, clock, dice=[6, 1, 1, 1])
    elif route == "shrink":
        edit(gm, clock, segments=3)
    elif route == "set up":
        play(gm, set_up, kingdom, {clock: Edits({"filled": 4})})
    else:
        untick = play(gm, tick_clock, clock, -1)
        play(gm, tick_clock, clock, 1)
        undo(gm, untick)
    play(gm, tick_clock, clock, 1)
    play(gm, edit_clock, clock, Edits({}), "name-only")
    assert told(gm).count(NEWS) == 1
    assert NOTICE in Browser(gm).open("factions").text


def test_the_notice_is_the_gms_and_stays_until_she_puts_the_clock_away(gm, player, kingdom):
    clock = scheme(gm)
    play(gm, tick_clock, clock, 4)
    assert NEWS in told(player)
    assert NOTICE not in Browser(player).open("factions").text
    Browser(gm).send("put_clock_away", clock)
    assert NOTICE not in Browser(gm).open("factions").text


@pytest.mark.parametrize("visibility", ["name-only", "secret"])
def test_what_happens_is_as_secret_as_the_count(gm, player, kingdom, visibility):
    clock = scheme(gm, visibility)
    assert not heard_by(player, play(gm, edit_clock, clock, Edits({"when_full": "Lanterns cost treble"})))
    assert not heard_by(player, play(gm, tick_clock, clock, 4))
    assert "Lanterns cost" not in Browser(player).open("factions").text + told(player)

    edit(gm, clock, visibility="public", when_full="A small toll")
    seen = Browser(player).open("factions").text + told(player)
    assert "When it fills: A small toll" in seen
    assert "Lanterns cost" not in seen


def test_a_post_without_the_field_keeps_it_and_one_too_long_is_refused(gm):
    clock = scheme(gm)
    Browser(gm).send("edit_clock", clock, name="A toll", segments=4, kind="big picture", visibility="public")
    assert (fresh(clock).name, fresh(clock).when_full) == ("A toll", "Lanterns cost double")
    assert "at most 500 characters" in edit(gm, clock, when_full="x" * 501).text
