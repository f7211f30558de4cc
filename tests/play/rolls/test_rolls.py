import pytest

from campaigns.models import Entry
from play.models import Roll
from play.rolls.moves import rolls
from play.rolls.moves.consequences import resist
from play.rolls.moves.dice import Faces
from play.rolls.rules.choices import ActionChoices, ResistChoices
from tests.factories import ClockFactory, HarmFactory, PrincessFactory, TraitFactory
from tests.table import Browser, fresh, play, question, told

PLAIN = {"action": "flash", "position": "risky", "effect": 2}


@pytest.fixture
def princess(kingdom, player):
    return PrincessFactory(kingdom=kingdom, holder=player, flash=2, swift=1, lofty=1)


def roll(princess, dice=None, confirm=False, **choices):
    chosen = ActionChoices(**{**PLAIN, **choices})
    play(princess.holder, rolls.roll_action, princess, chosen, dice=dice, confirm=confirm)
    return Roll.objects.last()


def test_the_pool_comes_from_the_sheet_and_the_log_says_which_die_counted(player, princess):
    Browser(player).send("roll", princess, "action", **PLAIN, pool=9, faces="2 5")
    assert Roll.objects.get().pool == 2
    dice = Entry.objects.get().lines[0]["dice"]
    assert (dice["counted"], dice["why"], dice["typed"]) == ([1], "highest of 2 dice", True)


@pytest.mark.parametrize(("faces", "message"), [("6 7", "from 1 to 6"), ("6", "needs 2 dice")])
def test_wrong_faces_get_a_message_and_no_roll(player, princess, faces, message):
    response = Browser(player).send("roll", princess, "action", **PLAIN, faces=faces, push="stress")
    assert 'data-for="faces"' in response.text
    assert message in response.text
    assert (Roll.objects.count(), fresh(princess).stress) == (0, 0)


@pytest.mark.parametrize("pool", ["0", "-1", " 2 ", "2d", "", "abc", "9999"])
def test_a_typed_pool_rolls_or_gets_a_message(player, pool):
    response = Browser(player).send("fortune", pool=pool)
    is_good = pool in ("0", "-1", " 2 ", "2d")
    assert Roll.objects.count() == is_good
    assert ('data-for="pool"' in response.text) != is_good


def test_each_bonus_die_counts_once(princess):
    made = roll(princess, bonus=("specialty", "specialty", "assist", "npc", "shortcut", "easy"))
    assert (made.pool, made.effect) == (7, 1)


@pytest.mark.parametrize(("push", "stress"), [("stress", 2), ("bargain", 0)])
def test_a_push_gives_effect(princess, push, stress):
    assert roll(princess, push=push).effect == 3
    assert fresh(princess).stress == stress


@pytest.mark.parametrize(("action", "stress"), [("lofty", 1), ("flash", 2)])
def test_arcane_push_halves_an_insight_push(princess, action, stress):
    TraitFactory(princess=princess, rule="ability/arcane-push")
    roll(princess, action=action, push="stress")
    assert fresh(princess).stress == stress


def test_a_push_at_nine_stress_warns_and_then_scars(player, kingdom):
    princess = PrincessFactory(kingdom=kingdom, holder=player, stress=9)
    pushed = ActionChoices(**PLAIN, push="stress")
    assert "will give Wren a heart scar" in question(player, rolls.roll_action, princess, pushed)
    assert not Roll.objects.exists()
    roll(princess, push="stress", confirm=True)
    assert (fresh(princess).stress, fresh(princess).scars_owed) == (0, 1)


def test_harm_hinders_only_when_the_table_says_so(princess):
    for level in (1, 2):
        HarmFactory(princess=princess, level=level)
    plain, hindered = roll(princess), roll(princess, harm=(1, 2))
    assert (plain.pool, plain.effect, hindered.pool, hindered.effect) == (2, 2, 1, 1)


@pytest.mark.parametrize(
    ("position", "face", "xp"),
    [("desperate", 6, 1), ("desperate", 2, 1), ("risky", 3, 1), ("risky", 1, 1), ("risky", 4, 0)],
)
def test_a_roll_marks_at_most_one_xp(princess, position, face, xp):
    roll(princess, (face, 1), position=position)
    assert fresh(princess).prowess_xp == xp


def test_her_specialty_marks_heart_once_a_game_session(princess):
    for _ in range(2):
        roll(princess, bonus=("specialty",))
    assert fresh(princess).heart_xp == 1


@pytest.mark.parametrize(("faces", "stress"), [((2, 1), 7), ((6, 1), 3), ((6, 6), 2)])
def test_resisting_level_two_harm_from_three_stress(player, kingdom, faces, stress):
    princess = PrincessFactory(kingdom=kingdom, holder=player, flash=2, swift=1, stress=3)
    play(player, resist, princess, ResistChoices("prowess", 2), Faces(faces))
    assert fresh(princess).stress == stress
    assert princess.harms.get().level == 1


def test_a_criticals_five_ticks_already_hold_its_effect(princess):
    clock = ClockFactory(campaign=princess.campaign, segments=8)
    roll(princess, (6, 6), clock=clock.ref)
    assert fresh(clock).filled == 5
    assert "Great Effect" in told(princess.holder)


def test_amending_keeps_the_faces_and_works_out_what_follows_again(gm, princess):
    clock = ClockFactory(campaign=princess.campaign, kind="hostile")
    roll(princess, (4, 2), clock=clock.ref)
    amended = {**PLAIN, "position": "desperate", "clock": clock.ref}
    assert Browser(gm).send("amend", Entry.objects.get(), **amended).status_code == 204
    assert (Roll.objects.get().faces, Roll.objects.get().position) == ([4, 2], "desperate")
    assert (fresh(clock).filled, fresh(princess).prowess_xp, Entry.objects.count()) == (2, 1, 2)
    assert Roll.objects.get().roller == princess.holder


def test_the_gm_rolls_for_an_absent_player_under_her_own_name(gm, teammate, princess):
    assert Browser(teammate).send("roll", princess, "action", **PLAIN).status_code == 403
    Browser(gm).send("roll", princess, "action", **PLAIN)
    assert Entry.objects.get().actor == gm
