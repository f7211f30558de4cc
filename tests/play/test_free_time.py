import pytest

from campaigns.engine.refusals import Refused
from play.moves import free_time
from play.rules.choices import ActionChoices
from play.rules.free_time import IndulgeChoices
from tests.factories import AffairFactory, KingdomFactory, PrincessFactory, RelationFactory
from tests.table import fresh, play


@pytest.fixture
def kingdom(campaign):
    return AffairFactory(kingdom=KingdomFactory(campaign=campaign, chaos=8), step="free-time").kingdom


@pytest.mark.parametrize(("wars", "actions"), [(0, 2), (1, 1), (2, 1)])
def test_the_budget_and_one_more_for_a_treasure(player, princess, wars, actions):
    RelationFactory.create_batch(wars, kingdom=princess.kingdom, level=-3)
    for _ in range(actions):
        play(player, free_time.train, princess, "heart")
    with pytest.raises(Refused, match="no Free Time action left"):
        play(player, free_time.train, princess, "heart")
    play(player, free_time.buy_action, princess)
    play(player, free_time.train, princess, "heart")
    assert (fresh(princess).heart_xp, fresh(princess.kingdom).treasure) == (actions + 1, 1)


@pytest.mark.parametrize(("read", "obsessions"), [(3, 0), (4, 1)])
def test_indulging_at_three_stress(player, kingdom, read, obsessions):
    princess = PrincessFactory(kingdom=kingdom, holder=player, stress=3, flash=2)
    play(player, free_time.indulge, princess, IndulgeChoices(), dice=(read, 6))
    assert (fresh(princess).stress, fresh(princess).obsessions_owed) == (0, obsessions)


@pytest.mark.parametrize(
    ("faces", "effect", "calmed"),
    [((1, 1), 2, 1), ((4, 1), 2, 2), ((6, 1), 2, 3), ((6, 6), 2, 5), ((4, 1), 3, 3), ((2, 1), 0, 0)],
)
def test_calm_the_wilds(player, kingdom, faces, effect, calmed):
    princess = PrincessFactory(kingdom=kingdom, holder=player, tender=2)
    play(player, free_time.calm_the_wilds, princess, ActionChoices("tender", effect=effect), dice=faces)
    assert fresh(kingdom).chaos == 8 - calmed
