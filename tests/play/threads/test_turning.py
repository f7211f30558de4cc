import pytest

from campaigns.models import Clock, Entry
from tests.play.evening import words
from tests.play.rolls.pages import Dialog
from tests.table import fresh, told


def start(host, name, visibility):
    Dialog(host.member, "start_matter").submit(
        name=name, visibility=visibility, faction="faction/hunter-guild"
    )
    return Clock.objects.last()


@pytest.fixture
def tax(host):
    return start(host, "The tax", "public")


@pytest.fixture
def plot(host):
    return start(host, "The plot", "secret")


def test_every_clock_starts_set_to_roll_and_takes_its_own_turn(host, tax, plot):
    assert {ref: host.form("turn_the_world")[ref] for ref in (tax.ref, plot.ref)} == {
        tax.ref: ["roll"],
        plot.ref: ["roll"],
    }
    tier = tax.stances.get().faction.tier

    # A partial is two ticks.
    Dialog(host.member, "turn_the_world").submit(dice=[4] * tier, **{plot.ref: "3"})

    assert (fresh(tax).filled, fresh(plot).filled) == (2, 3)
    assert host.form("turn_the_world")[tax.ref] == [""]
    host.do("undo", Entry.objects.last())
    assert (fresh(tax).filled, fresh(plot).filled) == (2, 0)


def test_players_learn_nothing_of_a_secret_clocks_turn_unless_its_rumour_is_ticked(host, hers, tax, plot):
    before = told(hers.member)
    host.do("turn_the_world", **{plot.ref: "2"})
    assert told(hers.member) == before

    host.do("turn_the_world", **{tax.ref: "1"})
    host.do("send_rumours", **host.form("send_rumours") | {"own": "The moon is <b>rind</b>.\n\nGeese know."})

    heard = words(hers.open("factions")).partition("What people are saying")[2]
    assert "The tax" in heard
    assert "The moon is <b>rind</b>. Geese know." in heard
    assert "plot" not in heard
    assert len(Entry.objects.last().lines) == 3


def test_a_name_only_clocks_rumour_does_not_hint_at_its_count(host):
    clock = start(host, "The thaw", "name-only")
    wordings = set()
    for _ in range(3):
        host.do("turn_the_world", **{clock.ref: "3"})
        wordings.add(host.form("send_rumours")[f"text-{clock.ref}"][0])

    assert len(wordings) == 1


def test_sending_nothing_gets_a_message(host, tax):
    assert "Tick a rumour" in host.refused("send_rumours")
    assert "at least one clock" in host.refused("turn_the_world")
