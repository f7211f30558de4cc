import pytest

from campaigns.engine.refusals import Refused
from play.free_time.moves import activities as free_time
from play.free_time.moves import care
from play.free_time.queries.budgets import budget_of, carers, subject_turns
from play.free_time.rules.activities import TreatmentChoices
from play.models import Roll
from play.rolls.moves import subjects
from play.rolls.rules.choices import SubjectChoices
from tests.factories import AffairFactory, HarmFactory, SubjectFactory
from tests.play.helpers import grant, roll
from tests.table import Browser, fresh, play


@pytest.fixture
def kingdom(realm):
    return AffairFactory(kingdom=realm(tier=1, treasure=5), step="free-time").kingdom


def test_the_first_recover_is_free_and_the_next_is_weaker(player, wren):
    for left, healing in ((2, 2), (1, 3)):
        assert Browser(player).send("roll", wren, "recover", effect=2, faces="4 1").status_code == 204
        assert (budget_of(fresh(wren)).left, fresh(wren).healing) == (left, healing)


def test_healing_breeze_fills_the_clock_and_it_rolls_over(wren):
    HarmFactory(princess=wren, level=2)
    made = roll(care.recover, grant(wren, "boon/healing-breeze"), (6, 6, 1), position="")
    assert (made.pool, fresh(wren).healing, wren.harms.get().level) == (3, 1, 1)


@pytest.mark.parametrize(("name", "dice"), [("Isolde", 3), ("Bakers", 1), ("the expert (medicine)", 2)])
def test_a_carer_rolls_their_own_dice(player, wren, isolde, name, dice):
    SubjectFactory(kingdom=grant(wren, "improvement/local-expert:medicine").kingdom)
    carer = next(ref for ref, each in carers(wren, fresh(wren.kingdom)).items() if each == name)
    play(player, care.be_treated, wren, TreatmentChoices(carer, "solid"), dice=(6, 1, 1))
    assert (Roll.objects.get().pool, fresh(wren).healing, budget_of(fresh(isolde)).left) == (dice, 3, 2)


@pytest.mark.parametrize(("keys", "stress"), [((), 2), (("improvement/tea-room",), 1)])
def test_taking_a_break(player, wren, keys, stress):
    play(player, care.take_a_break, grant(wren, *keys))
    assert (fresh(wren).stress, fresh(wren).healing) == (stress, 1)


@pytest.mark.parametrize(("quirks", "before", "after"), [([], 3, 2), (["strength/tough"], 3, 1), ([], 4, 4)])
def test_subjects_heal_as_free_time_opens(gm, kingdom, quirks, before, after):
    bakers = SubjectFactory(kingdom=kingdom, harm=before, quirks=quirks)
    play(gm, free_time.open_free_time, kingdom.affairs.get())
    assert fresh(bakers).harm == after


def test_nursing_heals_one_more_level_once(player, wren):
    bakers = SubjectFactory(kingdom=wren.kingdom, harm=2)
    play(player, care.nurse_subjects, wren, bakers)
    with pytest.raises(Refused, match="nursed already"):
        play(player, care.nurse_subjects, wren, bakers)
    assert fresh(bakers).harm == 1


def test_new_subjects_cost_tier_plus_two(player, wren):
    bakers = SubjectFactory(kingdom=wren.kingdom, harm=4)
    play(player, care.petition_for_subjects, wren, bakers)
    assert (fresh(bakers).harm, fresh(wren.kingdom).treasure) == (0, 5 - 3)


def test_a_subject_group_has_one_action(player, wren):
    bakers = SubjectFactory(kingdom=wren.kingdom)
    choices = SubjectChoices(bakers.ref, by=wren.ref)
    play(player, subjects.roll_subjects, choices)
    assert subject_turns(wren.kingdom) == [(bakers, True)]
    with pytest.raises(Refused, match="have had their action"):
        play(player, subjects.roll_subjects, choices)


def test_upkeep_and_a_new_weapon_take_an_action_each(player, wren):
    type(wren.kingdom).objects.update(shield_damaged=True)
    type(wren).objects.update(weapon_lost=True)
    play(player, care.tend_shields, wren)
    play(player, care.replace_weapon, wren, "A ladle")
    wren = fresh(wren)
    assert (wren.kingdom.shield_damaged, wren.kingdom.treasure) == (False, 4)
    assert (wren.weapon, wren.weapon_lost, budget_of(wren).left) == ("A ladle", False, 0)
