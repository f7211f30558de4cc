import random

import pytest

from dice.service import pool_odds, read_pool, roll_pool


@pytest.mark.parametrize(
    ("size", "faces", "read", "outcome"),
    [
        (0, (6, 6), 6, "success"),
        (0, (6, 1), 1, "fumble"),
        (-1, (6, 6, 2), 2, "failure"),
        (3, (1, 1, 1), 1, "fumble"),
        (2, (1, 3), 3, "failure"),
        (2, (4, 1), 4, "partial"),
        (2, (5, 5), 5, "partial"),
        (1, (6,), 6, "success"),
        (3, (6, 1, 6), 6, "critical"),
        (3, (6, 6, 6), 6, "critical"),
    ],
)
def test_worked_cases(size, faces, read, outcome):
    result = read_pool(size, faces)
    assert (result.faces, result.read, result.outcome) == (faces, read, outcome)


@pytest.mark.parametrize(("size", "dice"), [(-2, 4), (-1, 3), (0, 2), (1, 1), (5, 5)])
def test_how_many_dice_are_thrown(size, dice):
    assert len(roll_pool(size).faces) == dice


def test_a_seed_repeats_a_roll_and_every_face_comes_up():
    assert roll_pool(200, random.Random(3)) == roll_pool(200, random.Random(3))
    assert set(roll_pool(200, random.Random(3)).faces) == {1, 2, 3, 4, 5, 6}


def test_the_global_seed_does_not_decide_the_dice():
    kept = random.getstate()
    first = roll_pool(100)
    random.setstate(kept)
    assert roll_pool(100) != first


@pytest.mark.parametrize("face", [0, 7, -1, "3", 3.0, True, None, [3]])
def test_a_face_is_a_whole_number_from_one_to_six(face):
    with pytest.raises(ValueError, match="1 to 6"):
        read_pool(2, [4, face])


@pytest.mark.parametrize(("size", "needs"), [(3, "3 dice"), (1, "1 die"), (-1, "3 dice")])
def test_the_wrong_number_of_faces_says_how_many_are_needed(size, needs):
    with pytest.raises(ValueError, match=f"needs {needs}, not 2"):
        read_pool(size, [4, 4])


@pytest.mark.parametrize("use", [roll_pool, pool_odds])
@pytest.mark.parametrize("size", [1001, -1001, 10**12])
def test_a_pool_past_the_limit_is_refused(use, size):
    with pytest.raises(ValueError, match="between -1000 and 1000"):
        use(size)
