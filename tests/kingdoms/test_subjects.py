import pytest

from kingdoms.moves import subjects
from kingdoms.queries.kingdoms import group_of
from tests.factories import SubjectFactory
from tests.table import Browser, fresh, play, question

TOWN = ["improvement/village", "improvement/township"]
FAIRIES = "boon/fairy-circles"


def group(kingdom, *quirks, **fields):
    return group_of(SubjectFactory(kingdom=kingdom, quirks=quirks, **fields), kingdom)


@pytest.mark.parametrize(
    ("land", "held", "quirks", "scale"),
    [
        (1, [], [], 0),
        (3, [], [], 2),
        (3, TOWN[:1], [], 3),
        (3, TOWN, ["weakness/scarce"], 3),
        (1, TOWN, ["weakness/scarce"], 2),
        (3, [], ["strength/numerous"], 3),
    ],
)
def test_scale(realm, land, held, quirks, scale):
    assert group(realm(*held, land=land), *quirks).scale.total == scale


@pytest.mark.parametrize(
    ("held", "quirks", "quality"),
    [
        ([], [], 2),
        (["improvement/skilled-subjects:charm"], [], 3),
        (["improvement/skilled-subjects:wit"], [], 2),
        (["improvement/skilled-subjects:wit"], ["strength/versatile:wit"], 3),
        ([], ["strength/independent"], 3),
        (["improvement/skilled-subjects:charm"], ["weakness/useless"], 0),
    ],
)
def test_quality_of_charming_subjects_at_tier_two(realm, held, quirks, quality):
    assert group(realm(*held, tier=2), *quirks).quality.total == quality


@pytest.mark.parametrize(("circles", "quality", "scale"), [(1, 1, 0), (3, 3, 2)])
def test_fairies_ignore_tier_land_and_the_town(realm, circles, quality, scale):
    fairies = group(realm(*[FAIRIES] * circles, *TOWN, tier=4, land=4), are_fairies=True)
    assert (fairies.quality.total, fairies.scale.total) == (quality, scale)


def test_tough_subjects_heal_two_levels(kingdom):
    assert [group(kingdom, *quirks).healing.total for quirks in ([], ["strength/tough"])] == [1, 2]


def test_land_limits_the_groups_but_not_the_fairies(gm, realm):
    kingdom = realm(FAIRIES, advances=1)
    SubjectFactory.create_batch(2, kingdom=kingdom)
    assert "only 2 subject groups" in question(gm, subjects.add_subjects, kingdom, "Miners", "fitness", {})
    play(gm, subjects.add_subjects, kingdom, "Fairies", "whimsy", {}, are_fairies=True)
    assert fresh(kingdom).advances == 1


@pytest.mark.parametrize(
    ("held", "strengths", "weaknesses", "status"),
    [
        ([], ["tough"], ["frail"], 204),
        ([], ["tough"], [], 409),
        ([], ["tough", "smart", "happy"], ["frail", "dense", "wild"], 409),
        (["improvement/amenities:strength/tough"], ["tough"], [], 204),
        (["improvement/amenities:strength/tough"], ["tough", "smart", "happy"], ["frail", "dense"], 204),
    ],
)
def test_strengths_are_paid_for_with_weaknesses(gm, realm, held, strengths, weaknesses, status):
    quirks = {
        "strengths": [f"strength/{s}" for s in strengths],
        "weaknesses": [f"weakness/{w}" for w in weaknesses],
    }
    response = Browser(gm).send(
        "add_subjects", realm(*held), name="Miners", trait="wit", is_free=True, **quirks
    )
    assert response.status_code == status


def test_fed_up_subjects_are_replaced_for_tier_plus_two(gm, realm):
    subject = SubjectFactory(kingdom=realm(tier=1, treasure=4))
    play(gm, subjects.nudge_harm, subject, 9)
    assert group_of(fresh(subject), subject.kingdom).condition == "Fed Up"
    play(gm, subjects.replace_subjects, subject)
    assert (fresh(subject).harm, fresh(subject.kingdom).treasure) == (0, 1)
