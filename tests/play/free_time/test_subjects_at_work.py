"""Subjects in Free Time: on a project, and treating a princess."""

import pytest

from kingdoms.models import Project, Stage
from play.free_time.queries.budgets import budget_of, subject_turns
from play.models import Roll
from tests.factories import AffairFactory, ClockFactory, SubjectFactory
from tests.play.helpers import grant
from tests.play.rolls.pages import Dialog, rolls
from tests.table import fresh, told


@pytest.fixture
def kingdom(realm):
    return AffairFactory(kingdom=realm(tier=2), step="free-time").kingdom


def sending(wren):
    return Dialog(wren.holder, "table_roll", "subjects")


def treating(wren, subject):
    form = Dialog(wren.holder, "roll", wren, "treatment")
    form.data["carer"] = subject.ref
    return form


@pytest.mark.parametrize("weakness", ["weakness/panicky", "weakness/wild"])
def test_they_have_no_position_in_free_time(wren, weakness):
    SubjectFactory(kingdom=wren.kingdom, quirks=[weakness])
    form = sending(wren)
    assert not form.form.select('input[name="position"][type="radio"]')
    form.submit(clock=ClockFactory(campaign=wren.campaign, kind="project").ref)
    made = Roll.objects.get()
    assert (made.pool, made.effect, made.position) == (2, 2, "")


def test_the_kingdoms_improvements_help_their_work_on_the_shields(wren):
    grant(wren, "improvement/workshop", "improvement/border-defences", "improvement/local-expert:wards")
    SubjectFactory(kingdom=wren.kingdom)
    ours = {"campaign": wren.campaign}
    clock = ClockFactory(kind="project", segments=8, **ours)
    project = Project.objects.create(kingdom=wren.kingdom, name="Shields", reward="shield", **ours)
    Stage.objects.create(project=project, clock=clock, **ours)
    form = sending(wren)
    (expert,) = form.preview(clock=clock.ref).select('input[name="offers"]')
    form.submit((6, 1, 1, 1, 1, 1), clock=clock.ref, offers=expert["value"])
    assert (Roll.objects.get().pool, fresh(clock).filled) == (2 + 1 + 3, 3 + 1)


@pytest.mark.parametrize(
    ("quirk", "dice", "healing", "harm", "stress"),
    [
        ("strength/smart", (4, 1, 1), 2, 0, 3),
        ("strength/perfectionists", (6, 1), 0, 0, 3),
        ("weakness/clumsy", (4, 1), 1, 0, 3),
        ("weakness/frail", (4, 1), 2, 1, 3),
        ("weakness/stressful", (4, 1), 2, 0, 4),
    ],
)
def test_a_treatment_is_their_roll(wren, quirk, dice, healing, harm, stress):
    nurses = SubjectFactory(kingdom=wren.kingdom, quirks=[quirk])
    treating(wren, nurses).submit(dice)
    assert Roll.objects.get().pool == len(dice)
    # The fourth tick fills her healing clock, which starts again.
    assert (fresh(wren).healing, fresh(nurses).harm, fresh(wren).stress) == (healing, harm, stress)


def test_a_treatment_is_their_action(wren):
    nurses = SubjectFactory(kingdom=wren.kingdom)
    treating(wren, nurses).submit()
    assert subject_turns(fresh(wren.kingdom)) == [(nurses, True)]
    assert fresh(nurses).acted_in == wren.campaign.game_session
    assert "have had their action" in sending(wren).send().text
    assert "have had their action" in treating(wren, nurses).send().text


def test_useless_subjects_treat_nobody(wren):
    nurses = SubjectFactory(kingdom=wren.kingdom, quirks=["weakness/useless"])
    assert "ruled out by Useless" in treating(wren, nurses).send().text


@pytest.mark.parametrize("has_recovered", [False, True])
def test_she_keeps_her_recover_if_they_do_not_come(wren, has_recovered):
    nurses = SubjectFactory(kingdom=wren.kingdom, quirks=["weakness/unreliable"])
    if has_recovered:
        rolls(wren, "recover")
    treating(wren, nurses).submit((3,))
    budget = budget_of(fresh(wren))
    assert "Bakers are nowhere to be found" in told(wren.holder)
    assert (budget.left, budget.has_free_recover) == (2, not has_recovered)


@pytest.mark.parametrize(("dice", "they_come"), [((6, 3), False), ((6, 4, 1, 1), True)])
def test_unlucky_subjects_who_are_unreliable_read_the_lower_of_two_dice(wren, dice, they_come):
    SubjectFactory(kingdom=wren.kingdom, quirks=["weakness/unreliable", "weakness/unlucky"])
    sending(wren).submit(dice)
    assert Roll.objects.exists() == they_come


def test_a_best_friend_treats_her_with_one_more_die(wren, isolde):
    grant(isolde, f"ability/best-friend-forever:{wren.ref}")
    assert rolls(wren, "treatment", carer=isolde.ref, action="tender").pool == 3
