import pytest

from campaigns.moves.clocks import tick_clock
from tests.factories import RelationFactory
from tests.table import fresh, play


@pytest.mark.parametrize(("level", "after"), [(1, (2, 2)), (3, (3, 6)), (-3, (-2, 2))])
def test_three_ticks_on_a_clock_at_five(gm, kingdom, level, after):
    relation = RelationFactory(kingdom=kingdom, level=level, clock__filled=5)
    play(gm, tick_clock, relation.clock, 3)
    assert (fresh(relation).level, fresh(relation.clock).filled) == after
