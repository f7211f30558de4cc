import pytest

from tests.factories import PrincessFactory
from tests.play.evening import Seat
from tests.play.helpers import DOTS


@pytest.fixture
def wren(kingdom, player):
    return PrincessFactory(kingdom=kingdom, holder=player, stress=3, **DOTS)


@pytest.fixture
def isolde(kingdom, teammate):
    return PrincessFactory(kingdom=kingdom, holder=teammate, name="Isolde", stress=3, **DOTS)


@pytest.fixture
def host(gm, kingdom):
    """The GM's seat at the kingdom's table."""
    return Seat(gm, kingdom)


@pytest.fixture
def hers(player, kingdom):
    """The seat of Wren's player."""
    return Seat(player, kingdom)
