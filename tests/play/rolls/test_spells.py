"""Casting from the Spell button."""

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Entry
from play.models import Aid, Consequence, Roll
from princesses.models import Princess
from tests.factories import HarmFactory
from tests.play.evening import words
from tests.table import fresh, told


@pytest.fixture
def spell(hers, wren):
    """The form as it opens: a Shield by touch, with no roll."""
    return lambda **changes: hers.form("roll", wren, "spell") | changes


def harm(host, princess, level):
    host.do("name_consequence", princess, kind="harm", level=level, resisting="usual")
    return Consequence.objects.last()


def test_shield_softens_the_worst_harm_that_she_faces(host, hers, wren, spell):
    slight, grave = harm(host, wren, 1), harm(host, wren, 3)
    hers.do("roll", wren, "spell", **spell())
    assert (fresh(slight).level, fresh(grave).level, fresh(wren).spark) == (1, 2, 4)


def test_shield_can_be_cast_on_a_friend(host, hers, wren, isolde, spell):
    own, hers_too = harm(host, wren, 3), harm(host, isolde, 2)
    hers.do("roll", wren, "spell", **spell(target=isolde.ref))
    assert (fresh(own).level, fresh(hers_too).level) == (3, 1)


def test_the_shield_button_casts_it_on_whoever_faces_the_harm(host, hers, wren, isolde):
    faced = harm(host, isolde, 2)
    page = hers.open("roll", wren, "spell", school="shield", answers=faced.ref)
    assert page.context["form"]["target"].initial == isolde.ref


def test_a_second_shield_against_one_hit_costs_nothing(host, hers, wren, spell):
    faced = harm(host, wren, 3)
    hers.do("roll", wren, "spell", **spell())
    assert "only once" in hers.refused("roll", wren, "spell", **spell())
    assert (fresh(faced).level, fresh(wren).spark) == (2, 4)


def test_shielding_herself_while_only_a_friend_faces_harm_is_questioned(host, hers, wren, isolde, spell):
    harm(host, isolde, 2)
    assert "Isolde does" in hers.asked("roll", wren, "spell", **spell())


def test_shield_against_harm_that_was_only_said_aloud_asks_nothing(hers, wren, spell):
    hers.do("roll", wren, "spell", **spell())
    assert fresh(wren).spark == 4


def test_an_amended_shield_does_not_meet_a_later_harm(host, hers, wren, spell):
    cast = hers.do("roll", wren, "spell", **spell(is_rolled=True, faces="6 2"))
    later = harm(host, wren, 2)
    host.insist("amend", cast, **host.form("amend", cast))
    assert fresh(later).level == 2


def test_each_school_lists_its_own_measure(hers, wren):
    page = BeautifulSoup(hers.open("roll", wren, "spell").text, "html.parser")
    sizes, times = (page.select_one(f"[name={name}]").text for name in ("extent", "foresight"))
    assert ("A castle" in sizes, "Weeks ahead" in sizes) == (True, False)
    assert ("A castle" in times, "Weeks ahead" in times) == (False, True)


@pytest.mark.parametrize(("school", "cost"), [("illusion", 3), ("divination", 2), ("movement", 1)])
def test_a_spell_is_priced_by_its_own_measure(hers, wren, spell, school, cost):
    hers.do("roll", wren, "spell", **spell(school=school, extent=3, foresight=4))
    assert fresh(wren).spark == 5 - cost


def test_an_illusion_cannot_be_of_the_past_but_a_divination_may_be_posted_so(hers, wren, spell):
    sent = spell(extent=4)
    del sent["foresight"]
    hers.refused("roll", wren, "spell", **sent | {"school": "illusion"})
    hers.do("roll", wren, "spell", **sent | {"school": "divination"})
    assert fresh(wren).spark == 3


def test_an_amended_divination_looks_as_far(host, hers, wren, spell):
    hers.do("roll", wren, "spell", **spell(school="divination", foresight=4, is_rolled=True, faces="6 2 2"))
    cast = Entry.objects.last()
    host.insist("amend", cast, **host.form("amend", cast))
    assert (Roll.objects.get().choices["action"], fresh(wren).spark) == ("solid", 3)


@pytest.mark.parametrize(("harm_level", "stress"), [(2, 3), (3, 5)])
def test_an_incapacitated_princess_pushes_to_cast(hers, wren, spell, harm_level, stress):
    HarmFactory(princess=wren, level=harm_level)
    # A Push for Effect buys nothing without a roll, so it is not charged.
    sent = spell(school="movement", push="stress")
    preview = words(hers.open("roll", wren, "spell", preview="", **sent))
    assert ("costs 2 Stress" in preview) == (stress == 5)
    hers.do("roll", wren, "spell", **sent)
    assert fresh(wren).stress == stress


def test_she_pushes_from_a_form_that_was_opened_before_the_harm(hers, wren, spell):
    sent = spell(school="movement")
    HarmFactory(princess=wren, level=3)
    hers.do("roll", wren, "spell", **sent)
    assert fresh(wren).stress == 5


def test_a_bargain_can_pay_for_the_push_to_cast(host, hers, wren, spell):
    HarmFactory(princess=wren, level=3)
    host.do("offer_bargain", princess=wren.ref, text="Her hat")
    hers.do("roll", wren, "spell", **spell(school="movement", push_to_act="bargain"))
    assert (fresh(wren).stress, Aid.objects.count()) == (3, 0)
    assert "cannot be resisted: Her hat" in told(host.member)


def test_the_push_to_cast_warns_of_a_scar(hers, wren, spell):
    HarmFactory(princess=wren, level=3)
    Princess.objects.update(stress=8)
    assert "heart scar" in hers.asked("roll", wren, "spell", **spell(school="movement"))


def test_all_the_stress_of_one_spell_is_one_sum(host, hers, wren, spell):
    Princess.objects.update(stress=8, spark=1)
    sent = spell(school="movement", reach=3, is_rolled=True, push="stress", faces="6 6")
    hers.insist("roll", wren, "spell", **sent)
    assert (fresh(wren).stress, fresh(wren).scars_owed, fresh(wren).spark) == (0, 1, 0)
    assert "Stress +4 reaches her limit" in told(host.member)
