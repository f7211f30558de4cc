import pytest

from side_games.facets.moves.combatants import add_facet
from side_games.facets.moves.dangers import expose, face_danger, next_scene, next_turn
from side_games.facets.queries.plans import Choices, Throw
from tests.side_games.facets.helpers import change, written
from tests.table import fresh, play


@pytest.fixture
def endanger(gm, hero):
    def add(slug, **options):
        play(gm, expose, hero, f"facets-danger/{slug}", **options)
        return hero.exposures.latest("pk")

    return add


def test_each_bleeding_condition_marks_a_step_a_scene(gm, hero):
    for _ in range(2):
        play(gm, add_facet, hero, "Bleeding Wound", "condition")
    play(gm, next_turn)
    assert fresh(hero).steps == 0
    play(gm, next_scene)
    assert fresh(hero).steps == 2


def test_suffocation_marks_every_second_turn_until_she_breaks_free(gm, player, hero, endanger):
    grip = endanger("suffocation")
    steps = []
    for _ in range(4):
        play(player, face_danger, grip, Choices(), Throw(), dice=[2, 3])
        play(gm, next_turn)
        steps.append(fresh(hero).steps)
    play(player, face_danger, grip, Choices(), Throw(), dice=[2, 4])
    assert (steps, hero.exposures.count()) == ([0, 1, 1, 2], 0)


def test_fire_rises_each_turn_and_weather_each_scene(gm, endanger):
    elements = [endanger(slug) for slug in ("fire", "hot-weather", "cold")]
    for move_on in (next_turn, next_turn, next_scene):
        play(gm, move_on, confirm=True)
    assert [fresh(each).get_attack_display() for each in elements] == ["Heavy", "Regular", "Regular"]


@pytest.mark.parametrize(
    ("slug", "options", "faces", "scratches", "steps", "conditions"),
    [
        ("fall-onto-stone", {}, (2, 3), 0, 1, ["Broken Bone"]),
        ("fall-onto-stone", {"scale": 2}, (2, 3), 0, 3, ["Broken Bone"]),
        ("fall-onto-earth", {}, (2, 3), 1, 0, []),
        ("fire", {}, (2, 3), 0, 1, ["Burned"]),
        ("trap", {"attack": 4}, (6, 3), 0, 0, []),
        ("trap", {"potency": "Hidden"}, (3,), 0, 1, []),
        ("poison", {"potency": "Delirious, Paralyzing"}, (6, 4), 1, 0, ["Delirious"]),
        ("disease", {}, (2,), 0, 1, ["Feverish"]),
        ("disease", {}, (6,), 0, 0, []),
        ("fear", {}, (4,), 0, 0, ["Shaking"]),
        ("fear", {"potency": "Hideous, Demonic"}, (1, 1), 0, 0, ["Shaking", "Shaking"]),
    ],
)
def test_facing_a_danger_in_chainmail(
    player, hero, endanger, slug, options, faces, scratches, steps, conditions
):
    play(player, face_danger, endanger(slug, **options), Choices(), Throw(faces))
    assert (fresh(hero).scratches, fresh(hero).steps, written(hero)) == (scratches, steps, conditions)


def test_poison_is_resisted_with_vigor_whatever_she_asks_for(player, hero, endanger):
    change(hero, agility=6, vigor=4)
    entry = play(player, face_danger, endanger("poison"), Choices("agility"), Throw())
    assert len(entry.lines[0]["dice"]["faces"]) == 3
