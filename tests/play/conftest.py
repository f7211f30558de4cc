import pytest

from tests.factories import PrincessFactory
from tests.play.helpers import DOTS


@pytest.fixture
def wren(kingdom, player):
    return PrincessFactory(kingdom=kingdom, holder=player, stress=3, **DOTS)


@pytest.fixture
def isolde(kingdom, teammate):
    return PrincessFactory(kingdom=kingdom, holder=teammate, name="Isolde", stress=3, **DOTS)
