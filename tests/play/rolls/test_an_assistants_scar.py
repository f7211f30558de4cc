"""Only whoever holds a princess, or a GM, can agree to an Assist that gives her a heart scar."""

import pytest

from play.models import Aid, Roll
from princesses.models import Princess
from tests.play.evening import Seat, words
from tests.play.rolls.pages import Dialog, rolls
from tests.table import fresh


@pytest.fixture
def isoldes(teammate, kingdom):
    return Seat(teammate, kingdom)


def reaches_nine(princess):
    Princess.objects.filter(pk=princess.pk).update(stress=9)


def roll_dialog(member, princess):
    return Dialog(member, "roll", princess, "action", action="flash")


def test_she_is_asked_if_her_stress_rises_after_she_offered(isoldes, hers, wren, isolde):
    isoldes.do("offer_assist", giver=isolde.ref, princess=wren.ref)
    reaches_nine(isolde)
    assert "her player has been asked" in words(roll_dialog(wren.holder, wren).send(confirm=True))
    assert ("Assist anyway" in isoldes.table().text, "Assist anyway" in hers.table().text) == (True, False)
    hers.refused("assist_anyway", Aid.objects.get())

    isoldes.do("assist_anyway", Aid.objects.get())
    assert rolls(wren).pool == 3
    assert (fresh(isolde).stress, fresh(isolde).scars_owed) == (0, 1)


def test_either_player_can_let_it_go_instead(gm, isoldes, wren, isolde):
    Dialog(gm, "offer_assist").submit(giver=isolde.ref, princess=wren.ref)
    reaches_nine(isolde)
    isoldes.do("withdraw_aid", Aid.objects.get())
    assert (rolls(wren).pool, fresh(isolde).stress) == (2, 9)


def test_one_who_was_warned_as_she_offered_is_not_asked_again(isoldes, wren, isolde):
    reaches_nine(isolde)
    isoldes.insist("offer_assist", giver=isolde.ref, princess=wren.ref)
    assert "Assist anyway" not in isoldes.table().text
    rolls(wren)
    assert fresh(isolde).scars_owed == 1


def test_another_player_cannot_name_her_as_the_assistant(wren, isolde):
    reaches_nine(isolde)
    refusal = roll_dialog(wren.holder, wren).send(confirm=True, assistant=isolde.ref)
    assert "her player must offer it" in words(refusal)
    assert (Roll.objects.count(), fresh(isolde).stress) == (0, 9)


def test_a_gm_who_names_her_is_warned(gm, wren, isolde):
    reaches_nine(isolde)
    question = roll_dialog(gm, wren).send(assistant=isolde.ref)
    assert (question.status_code, "give Isolde a heart scar" in question.text) == (409, True)
