"""Whatever an Incapacitated princess does takes a Push, with or without a roll of her own."""

import pytest

from play.models import Consequence, GroupAction
from princesses.models import Princess
from tests.factories import HarmFactory, SubjectFactory
from tests.play.rolls.pages import Dialog, rolls
from tests.table import fresh


@pytest.fixture(autouse=True)
def incapacitated(wren):
    HarmFactory(princess=wren, level=3)


@pytest.fixture
def faced(host, isolde):
    host.do("name_consequence", isolde, kind="other", level=2, resisting="usual")
    return Consequence.objects.get()


def test_she_pushes_to_protect(hers, wren, faced):
    assert "Incapacitated: a Push" in hers.open("protect", faced).text
    hers.do("protect", faced, protector=wren.ref)
    assert (fresh(wren).stress, fresh(faced).princess) == (5, wren)


def test_the_push_to_protect_warns_of_a_scar(hers, wren, faced):
    Princess.objects.update(stress=8)
    assert "heart scar" in hers.asked("protect", faced, protector=wren.ref)


def test_she_pushes_to_assist(hers, wren, isolde):
    hers.do("offer_assist", giver=wren.ref, princess=isolde.ref)
    rolls(isolde, dice=(6, 2, 2))
    assert fresh(wren).stress == 6


def test_her_offer_to_assist_warns_of_the_push(hers, wren, isolde):
    Princess.objects.update(stress=7)
    assert "costs up to 3" in hers.asked("offer_assist", giver=wren.ref, princess=isolde.ref)


@pytest.mark.parametrize("rolls_too", [True, False])
def test_she_pushes_once_to_lead_a_group(hers, wren, isolde, rolls_too):
    Dialog(wren.holder, "lead_group", wren).submit(action="flash")
    group = GroupAction.objects.get()
    rolls(isolde, "group", (6, 2), {"answers": group.ref})
    if rolls_too:
        rolls(wren, "group", (6, 2), {"answers": group.ref})
    else:
        hers.do("finish_group", group)
    assert (fresh(group).is_open, fresh(wren).stress) == (False, 5)


def test_she_pushes_to_lead_subjects(kingdom, wren):
    bakers = SubjectFactory(kingdom=kingdom)
    Dialog(wren.holder, "table_roll", "subjects", by=wren.ref).submit(subject=bakers.ref, how="led")
    assert fresh(wren).stress == 5
