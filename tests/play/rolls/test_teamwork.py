import pytest

from campaigns.engine.refusals import Refused
from kingdoms.models import Kingdom
from play.models import Aid, GroupAction, Roll
from play.rolls.moves import rolls, subjects, teamwork
from play.rolls.rules.choices import BorderChoices, SubjectChoices
from tests.factories import ClockFactory, SubjectFactory
from tests.play.helpers import grant, plan, roll
from tests.table import fresh, play, told


def lead(wren, isolde, **terms):
    play(wren.holder, teamwork.lead_group, wren, [isolde], action="flash", **terms)
    return GroupAction.objects.get().ref


@pytest.mark.parametrize(
    ("ability", "hers", "theirs", "ticks", "stress"),
    [
        ("mighty", 6, 6, 3, 3),
        ("mighty", 2, 5, 2, 4),
        ("mighty", 1, 3, 1, 5),
        ("lead-voice", 2, 5, 2, 3),
        ("lead-voice", 2, 2, 1, 4),
    ],
)
def test_the_best_roll_counts_and_failures_cost_the_leader(
    wren, isolde, ability, hers, theirs, ticks, stress
):
    clock = ClockFactory(campaign=wren.campaign, segments=8)
    group = lead(grant(wren, f"ability/{ability}"), isolde, clock=clock)
    roll(teamwork.roll_in_group, wren, (hers, 1), answers=group)
    assert fresh(clock).filled == 0
    roll(teamwork.roll_in_group, isolde, (theirs, 1), answers=group)
    assert (fresh(clock).filled, fresh(wren).stress, fresh(isolde).stress) == (ticks, stress, 3)


def test_shared_heart_helps_the_others_and_lead_voice_lets_her_roll_stylish(wren, isolde):
    group = lead(grant(wren, "ability/shared-heart", "ability/lead-voice"), isolde)
    assert plan(isolde, "group", "grace", answers=group).pool.total == 1
    assert plan(wren, "group", "grace", ["Stylish"], answers=group).pool.total == 2


@pytest.mark.parametrize(("face", "effect"), [(3, 2), (4, 3)])
def test_a_set_up_is_carried_to_the_next_roll_only(wren, isolde, face, effect):
    roll(teamwork.set_up, isolde, (face, 1), target=wren.ref)
    assert [roll(rolls.roll_action, wren).effect for _ in range(2)] == [effect, 2]


def test_only_i_planned_this_sets_up_her_own_roll(wren):
    with pytest.raises(Refused, match="her own roll"):
        roll(teamwork.set_up, wren, action="solid", target=wren.ref)
    roll(teamwork.set_up, grant(wren, "ability/i-planned-this"), (4, 4, 4), "solid", target=wren.ref)
    assert plan(wren).effect.total == 3


def test_a_fairy_sets_up_once_and_a_roll_takes_one(player, wren, isolde):
    play(player, teamwork.sacrifice_fairy, grant(wren, "companion/fairy").traits.get())
    assert (plan(wren).effect.total, wren.traits.get().is_gem) == (3, True)
    with pytest.raises(Refused, match="Set Up already"):
        roll(teamwork.set_up, isolde, target=wren.ref)


@pytest.fixture
def bakers(wren):
    Kingdom.objects.update(tier=2)
    return lambda *quirks, **fields: SubjectFactory(kingdom=fresh(wren.kingdom), quirks=quirks, **fields)


def send(wren, group, dice=None, how="commanded", **choices):
    play(wren.holder, subjects.roll_subjects, SubjectChoices(group.ref, how, wren.ref, **choices), dice=dice)
    return Roll.objects.filter(kind="subjects").last()


@pytest.mark.parametrize(
    ("quirk", "faces", "stress", "theirs"),
    [
        ("strength/happy", (2, 2), 4, (2, 2, "risky")),
        ("strength/happy", (4, 2), 4, (2, 3, "risky")),
        ("strength/happy", (6, 6), 3, (3, 3, "controlled")),
        ("strength/relaxed", (4, 2), 3, (2, 3, "risky")),
        ("weakness/stressful", (6, 2), 4, (2, 3, "risky")),
        ("strength/independent", (6, 6), 3, (3, 2, "risky")),
        ("strength/attentive", (2, 2, 2), 4, (2, 2, "risky")),
        ("weakness/dense", (2,), 4, (2, 2, "risky")),
        ("weakness/difficult", (6, 2), 3, (2, 3, "risky")),
    ],
)
def test_commanding(wren, bakers, quirk, faces, stress, theirs):
    group = bakers(quirk)
    assert roll(subjects.command, wren, faces, "stylish", target=group.ref, position="").pool == len(faces)
    made = send(wren, group)
    assert ((made.pool, made.effect, made.position), fresh(wren).stress) == (theirs, stress)


@pytest.mark.parametrize(
    ("quirk", "choices", "expected"),
    [
        ("strength/smart", {}, (3, 2, "risky")),
        ("strength/smitten", {"how": "led"}, (3, None, "risky")),
        ("strength/crafty", {"effect": 0}, (2, 1, "risky")),
        ("strength/perfectionists", {"dice": (6, 1)}, (2, 3, "risky")),
        ("strength/perfectionists", {"dice": (5, 1)}, (2, 2, "risky")),
        ("strength/polite", {"offers": ("strength/polite#0",)}, (3, 2, "risky")),
        ("weakness/cowardly", {"offers": ("weakness/cowardly#0",)}, (1, 2, "risky")),
        ("weakness/panicky", {}, (1, 2, "risky")),
        ("weakness/panicky", {"position": "controlled"}, (2, 2, "controlled")),
        ("weakness/clumsy", {}, (2, 1, "risky")),
        ("weakness/wild", {}, (2, 3, "desperate")),
        ("weakness/unlucky", {"how": "fortune"}, (0, None, "")),
    ],
)
def test_their_own_roll(wren, bakers, quirk, choices, expected):
    made = send(wren, bakers(quirk), **choices)
    assert (made.pool, made.effect, made.position) == expected


def test_harm_hinders_them(wren, bakers):
    made = send(wren, bakers(harm=2))
    assert (made.pool, made.effect) == (1, 1)


@pytest.mark.parametrize(
    ("quirk", "choices"),
    [
        ("strength/independent", {"how": "led"}),
        ("weakness/difficult", {}),
        ("weakness/useless", {}),
        ("weakness/comfy", {"abroad": True}),
        ("weakness/nervous", {"trade": "effect"}),
    ],
)
def test_what_they_refuse(wren, bakers, quirk, choices):
    with pytest.raises(Refused, match="ruled out"):
        send(wren, bakers(quirk), **choices)


def test_frail_subjects_bruise_and_tenacious_ones_try_again(wren, bakers):
    group = bakers("weakness/frail", "strength/tenacious")
    send(wren, group, (2, 2))
    assert fresh(group).harm == 1
    send(wren, group, (6,), again=True)
    assert fresh(group).harm == 2


@pytest.mark.parametrize(("dice", "rolls_made"), [((3,), 0), ((4, 5, 5), 1)])
def test_unreliable_subjects_may_be_missing(wren, bakers, dice, rolls_made):
    send(wren, bakers("weakness/unreliable"), dice)
    assert Roll.objects.count() == rolls_made


def test_led_and_supportive_subjects_set_her_up(wren, bakers):
    send(wren, bakers("strength/supportive"), (6, 6), "led")
    made = roll(rolls.roll_action, wren)
    assert (made.pool, made.effect, made.position, Aid.objects.count()) == (3, 3, "controlled", 0)


@pytest.mark.parametrize(
    ("more", "dice", "said"),
    [([], (5, 1), "Limited"), (["improvement/improved-border-defences"], (6, 1, 1), "Great")],
)
def test_border_defences_against_an_equal(gm, realm, more, dice, said):
    kingdom = realm("improvement/border-defences", *more, tier=2)
    play(gm, rolls.defend_border, BorderChoices(kingdom.ref, 2), dice=dice)
    assert f"repelled with {said} Effect" in told(gm)
