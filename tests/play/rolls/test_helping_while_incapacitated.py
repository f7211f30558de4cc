"""Whatever an Incapacitated princess does takes a Push, with or without a roll of her own."""

import pytest

from play.models import Consequence
from princesses.models import Princess
from tests.factories import HarmFactory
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
