import pytest

from campaigns.engine.refusals import Refused
from play.moves import aftermath
from play.rules.aftermath import wild_magic_chaos
from tests.factories import AffairFactory, AssetFactory, KingdomFactory, RelationFactory
from tests.table import fresh, play


@pytest.mark.parametrize(("tier", "threat", "boon", "standing"), [(1, 3, False, 4), (3, 0, True, 0)])
def test_standing_for_beating_a_threat(gm, tier, threat, boon, standing):
    kingdom = KingdomFactory(campaign=gm.campaign, tier=tier)
    AssetFactory.create_batch(boon, kingdom=kingdom, rule="boon/good-publicity")
    affair = AffairFactory(kingdom=kingdom, step="rewards", threat_tier=threat)
    play(gm, aftermath.apply_step, affair, "rewards")
    assert fresh(kingdom).standing == standing


def test_a_step_applies_once(gm, kingdom):
    affair = AffairFactory(kingdom=kingdom, step="rewards")
    play(gm, aftermath.apply_step, affair, "rewards")
    with pytest.raises(Refused, match="applied already"):
        play(gm, aftermath.apply_step, affair, "rewards")
    assert fresh(kingdom).standing == 2


def test_chaos_seven_with_one_war_and_a_noisy_trip(gm):
    kingdom = KingdomFactory(campaign=gm.campaign, chaos=7)
    RelationFactory(kingdom=kingdom, level=-3)
    play(gm, aftermath.apply_step, AffairFactory(kingdom=kingdom, step="chaos", wilds="noisy"), "chaos")
    assert (fresh(kingdom).chaos, fresh(kingdom).wild) == (3, 2)
    assert kingdom.troubles.get().name == "Kingdom-wide surge"


def test_the_chaos_grows_table():
    assert [wild_magic_chaos(count) for count in (2, 3, 6, 9, 10, 12)] == [0, 2, 4, 4, 5, 7]


def test_a_five_with_chaos_nine_is_a_destructive_surge(gm):
    kingdom = KingdomFactory(campaign=gm.campaign, chaos=9)
    affair = AffairFactory(kingdom=kingdom, step="complications")
    play(gm, aftermath.roll_complication, affair, adds_chaos=True, dice=[5])
    play(gm, aftermath.apply_step, affair, "complications", surge_cost="shield")
    assert (kingdom.troubles.get().name, fresh(kingdom).shield) == ("Destructive Surge", 0)
