import pytest

from campaigns.models import Entry
from tests.factories import ClockFactory
from tests.play.rolls.pages import Dialog, undo_with_the_rest
from tests.table import told


@pytest.fixture(params=["fortune", "draw"])
def secret(request, gm, kingdom):
    """Its entry."""
    if request.param == "fortune":
        Dialog(gm, "fortune").submit(question="Is the queen awake?", secret="on")
    else:
        Dialog(gm, "roll_table").submit(table="table/local-surges", number=3, secret="on")
    return Entry.objects.last()


def is_offered(seat, entry):
    return seat.url("reveal_roll", entry) in seat.table().text


def test_reveal_tells_the_players_what_was_rolled(host, player, secret):
    assert (told(player), is_offered(host, secret)) == ("", True)
    revealed = host.do("reveal_roll", secret)
    assert told(player) == f"Revealed: {secret.lines[0]['text']}"
    assert revealed.lines[0].get("dice") == secret.lines[0].get("dice")
    assert not is_offered(host, secret)


def test_a_second_tap_tells_nothing_more(host, secret):
    assert host.do("reveal_roll", secret) == host.do("reveal_roll", secret)


def test_undo_offers_it_again(host, secret):
    host.do("undo", host.do("reveal_roll", secret))
    assert is_offered(host, secret)


def test_it_is_undone_with_its_roll(gm, host, secret):
    host.do("reveal_roll", secret)
    assert "Revealed: " in undo_with_the_rest(gm, secret)
    host.refused("reveal_roll", secret)


def test_the_secret_clock_that_it_ticked_stays_secret(gm, host, player):
    clock = ClockFactory(campaign=gm.campaign, name="The queen wakes", audience="")
    Dialog(gm, "fortune").submit(secret="on", clock=clock.ref)
    host.do("reveal_roll", Entry.objects.last())
    assert told(player) == "Revealed: Fortune"


def test_no_other_secret_can_be_revealed_so(gm, host):
    started = host.do("new_clock", name="The queen wakes", segments=4, kind="hostile", visibility="secret")
    assert not is_offered(host, started)
    host.refused("reveal_roll", started)
