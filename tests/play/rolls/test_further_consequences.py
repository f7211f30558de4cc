"""A fumble's second consequence, one that is named after she has resisted, and one meant for a companion."""

import pytest

from campaigns.models import Entry
from play.models import Consequence, Roll
from tests.factories import ClockFactory, TraitFactory
from tests.play.evening import words
from tests.play.helpers import grant
from tests.play.rolls.pages import Dialog, rolls
from tests.table import fresh

FUMBLE, FAILURE = (1, 1), (3, 2)


def resist(princess, roll, **changes):
    """With Prowess 2, for 1 Stress."""
    return Dialog(princess.holder, "roll", princess, "resist", roll=roll.ref).send((5, 1), **changes)


def naming(gm, roll):
    dialog = Dialog(gm, "name_consequence", roll.princess, roll=roll.ref)
    dialog.path = dialog.form["action"]
    return dialog


def is_offered(seat, roll):
    return f"{seat.url('name_consequence', roll.princess)}?roll={roll.ref}" in seat.table().text


def test_a_fumble_has_a_second_consequence_which_is_risky(gm, host, wren):
    roll = rolls(wren, dice=FUMBLE, position="desperate")
    naming(gm, roll).submit()
    assert "Second consequence" in host.table().text
    naming(gm, roll).submit()
    assert [each.level for each in Consequence.objects.order_by("pk")] == [3, 2]
    assert not is_offered(host, roll)


def test_a_failure_has_one(gm, host, wren):
    roll = rolls(wren, dice=FAILURE)
    naming(gm, roll).submit()
    assert not is_offered(host, roll)
    assert resist(wren, roll).status_code == 422


def test_she_can_resist_both_of_a_fumbles_and_no_more(wren):
    roll = rolls(wren, dice=FUMBLE)
    assert [resist(wren, roll).status_code for _ in range(3)] == [204, 204, 422]
    assert fresh(wren).stress == 5


@pytest.mark.parametrize(("resisting", "ticks"), [("usual", 1), ("stubborn", 2)])
def test_what_she_has_resisted_lands_lessened_and_at_once(gm, host, wren, resisting, ticks):
    alarm = ClockFactory(campaign=gm.campaign, segments=6)
    roll = rolls(wren, dice=FAILURE, position="desperate")
    resist(wren, roll)
    assert is_offered(host, roll)
    naming(gm, roll).submit(kind="ticks", clock=alarm.ref, resisting=resisting)
    assert (fresh(alarm).filled, Consequence.objects.count(), fresh(wren).stress) == (ticks, 0, 4)
    assert not is_offered(host, roll)


def test_it_lands_once_though_two_people_name_it(gm, player, wren):
    roll = rolls(wren, dice=FAILURE)
    resist(wren, roll)
    first, second = naming(gm, roll), naming(player, roll)
    first.submit()
    assert second.send().status_code == 422
    assert [harm.level for harm in wren.harms.all()] == [1]


def test_harm_that_she_gave_with_her_resistance_leaves_nothing_to_name(host, wren):
    roll = rolls(wren, dice=FAILURE)
    resist(wren, roll, harm_level=2)
    assert not is_offered(host, roll)


def test_one_resistance_lessens_one_of_a_fumbles_consequences(gm, wren):
    roll = rolls(wren, dice=FUMBLE, position="desperate")
    resist(wren, roll)
    naming(gm, roll).submit()
    naming(gm, roll).submit()
    assert (wren.harms.get().level, Consequence.objects.get().level) == (2, 2)


def test_undoing_her_resistance_names_what_was_lessened_by_it(gm, host, wren):
    roll = rolls(wren, dice=FAILURE)
    resist(wren, roll)
    resistance = Entry.objects.last()
    naming(gm, roll).submit()
    assert "has resisted level 2 Harm" in host.asked("undo", resistance)


def test_she_protects_a_companion_as_she_would_a_friend(hers, wren):
    pet = TraitFactory(princess=grant(wren, "ability/guardian"), rule="companion/pet", name="Biscuit")
    assert hers.url("protect_companion", wren) in hers.open("more_moves", wren).text
    Dialog(wren.holder, "protect_companion", wren).submit(companion=pet.ref)
    assert "Wren , for a companion, faces level 2 Harm" in words(hers.table())
    # Guardian clears 1 Stress, and gives a third die to resist.
    assert fresh(wren).stress == 2
    Dialog(wren.holder, "roll", wren, "resist", answers=Consequence.objects.get().ref).submit((6, 1, 1))
    assert (Roll.objects.get().pool, wren.harms.get().level) == (3, 1)


def test_a_gem_needs_no_protecting(hers, wren):
    gem = TraitFactory(princess=wren, rule="companion/fairy", is_gem=True)
    assert hers.url("protect_companion", wren) not in hers.open("more_moves", wren).text
    hers.refused("protect_companion", wren, companion=gem.ref, kind="harm", level=2, resisting="usual")
