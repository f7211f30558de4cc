import pytest

from campaigns.engine.refusals import Refused
from play.game_sessions.moves import stage
from play.rolls.moves.dice import Faces
from play.table.queries.now import Now
from tests.factories import PrincessFactory
from tests.table import fresh, play, question


def after(gm, kingdom):
    play(gm, stage.apply_stage, kingdom)
    kingdom = fresh(kingdom)
    return kingdom.chaos, kingdom.troubles.count(), kingdom.shield_problems


def test_strong_shields_let_the_players_reroll_once(gm, player, realm):
    kingdom = realm(chaos=4, shield=2)
    play(gm, stage.roll_stage, kingdom, dice=(2, 2, 1, 5, 6))
    play(player, stage.reroll_stage, kingdom, [1, 2], dice=(5, 4))
    with pytest.raises(Refused, match="one reroll"):
        play(player, stage.reroll_stage, kingdom, [0])
    assert after(gm, kingdom) == (3, 1, 0)


def test_weak_shields_reroll_the_sixes(gm, realm):
    kingdom = realm(chaos=3, land=2)
    play(gm, stage.roll_stage, kingdom, dice=(6, 3, 2, 4, 3))
    assert after(gm, kingdom) == (3, 1, 0)


def test_real_sixes_under_weak_shields_wait_for_their_reroll(gm, realm):
    kingdom = realm(chaos=1, land=2)
    play(gm, stage.roll_stage, kingdom, Faces((6, 3)))
    assert "every 6 is rerolled" in question(gm, stage.apply_stage, kingdom)
    play(gm, stage.reroll_stage, kingdom, [], Faces((6,)))
    assert after(gm, kingdom) == (0, 0, 0)


@pytest.mark.parametrize(("held", "problems"), [([], 2), (["improvement/improved-border-defences"], 1)])
def test_each_repeated_face_is_one_surge_and_sixes_lower_chaos_by_one_in_all(gm, realm, held, problems):
    kingdom = realm(*held, chaos=6)
    play(gm, stage.roll_stage, kingdom, dice=(6, 6, 6, 1, 1, 2, 3))
    assert after(gm, kingdom) == (5, 2, problems)


def test_with_no_dice_the_step_skips_itself(gm, realm):
    assert [Now(gm, realm(wild=wild)).step for wild in (0, 1)] == ["between", "stage"]


def test_chaos_engine_marks_one_heart_for_any_surges(gm, realm):
    princess = PrincessFactory(kingdom=realm("boon/chaos-engine", chaos=3))
    play(gm, stage.roll_stage, princess.kingdom, dice=(2, 2, 3, 3))
    play(gm, stage.apply_stage, princess.kingdom)
    assert fresh(princess).heart_xp == 1
