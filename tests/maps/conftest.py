import pytest

from tests.maps.drawing import add_map


@pytest.fixture
def coast(gm):
    return add_map(gm, "The coast")
