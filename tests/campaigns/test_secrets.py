import pytest

from campaigns.engine.edits import Edits
from campaigns.models import Clock
from campaigns.moves import clocks
from play.models import Roll
from play.rolls.moves import rolls
from play.rolls.rules.choices import ActionChoices, FortuneChoices
from tests.campaigns.open_pages import heard_by
from tests.table import Browser, play, told, undo

PAGES = ("table", "chronicle", "old_clocks", "fortune")


def pages_of(member):
    return "".join(Browser(member).open(name).text for name in PAGES)


def start(gm, visibility):
    play(gm, clocks.start_clock, "The queen wakes", 23, "hostile", visibility)
    return Clock.objects.get()


def test_a_secret_clock_and_its_undo_reach_only_gms(gm, player, watcher):
    ticked = play(gm, clocks.tick_clock, start(gm, "secret"), 2)
    undone = undo(gm, ticked)
    assert "queen" in pages_of(gm)
    assert "clocks" in heard_by(gm, ticked)
    for member in (player, watcher):
        assert "queen" not in pages_of(member)
        assert heard_by(member, ticked) == heard_by(member, undone) == []


def test_a_name_only_clock_shows_no_count(gm, player):
    ticked = play(gm, clocks.tick_clock, start(gm, "name-only"), 17)
    html = pages_of(player)
    assert "The queen wakes" in html
    # Bare numbers would also match the ids in its links.
    counts = ("/23<", ">17/", "23 segments", 'data-max="23"', '<svg class="pie"')
    assert not any(text in html for text in counts)
    assert heard_by(player, ticked) == []


def test_a_secret_roll_is_absent(gm, player):
    play(gm, rolls.roll_fortune, FortuneChoices(2, "Is the queen awake?", secret=True))
    assert "queen" in told(gm)
    assert "queen" not in pages_of(player)


def test_a_public_roll_on_a_secret_clock_shows_the_roll_alone(gm, player, princess):
    clock = start(gm, "secret")
    play(gm, rolls.roll_action, princess, ActionChoices("flash", "risky", clock=clock.ref), dice=(2, 2))
    assert "The queen wakes: 0 → 2" in told(gm)
    assert "Wren rolls Flash" in told(player)
    assert "queen" not in pages_of(player)


@pytest.mark.parametrize("visibility", ["secret", "name-only"])
def test_aiming_at_a_hidden_clock_is_refused_like_one_that_does_not_exist(gm, player, princess, visibility):
    def refusal(ref):
        data = {"action": "flash", "position": "risky", "effect": 2, "clock": ref}
        return Browser(player).send("roll", princess, "action", **data).text.replace(ref, "")

    assert refusal(start(gm, visibility).ref) == refusal("0123456789ab")
    assert not Roll.objects.exists()


def test_a_reveal_keeps_the_old_name_and_the_old_ticks_secret(gm, player):
    clock = start(gm, "secret")
    play(gm, clocks.tick_clock, clock, 2)
    revealed = play(gm, clocks.edit_clock, clock, Edits({"name": "Dawn"}), "public")
    assert told(player) == "Dawn is now public"
    assert "clocks" in heard_by(player, revealed)
