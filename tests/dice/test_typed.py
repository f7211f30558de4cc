import pytest

from dice.typed import parse_faces, parse_pool

POOLS = {"0": 0, "-1": -1, " 2 ": 2, "2d": 2, "2D6": 2, "+3": 3, "−1": -1, "２": 2, "30": 30, "-10": -10}


@pytest.mark.parametrize(("text", "size"), POOLS.items())
def test_a_pool_as_people_type_it(text, size):
    assert parse_pool(text) == size


@pytest.mark.parametrize("text", ["", " ", "abc", "9999", "31", "-11", "2d8", "1.5", "2 3", "d6"])
def test_any_other_pool_gets_the_range(text):
    with pytest.raises(ValueError, match="from -10 to 30"):
        parse_pool(text)


@pytest.mark.parametrize("text", ["6 3 2", "6,3,2", "6, 3, 2", "632", " 6;3\t2\n", "６３２"])
def test_faces_as_people_type_them(text):
    assert parse_faces(text) == (6, 3, 2)


@pytest.mark.parametrize("text", ["", ",", "6 7 2", "0", "10", "six", "6 -3"])
def test_any_other_faces_get_an_example(text):
    with pytest.raises(ValueError, match="such as 6 3 2"):
        parse_faces(text)
