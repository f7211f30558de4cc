"""What the picture makes of a state. None of this needs a database."""

import gzip
import random
import re
from dataclasses import replace
from string import ascii_letters
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string

from campaigns import limits
from kingdoms.scenery import art, plots
from kingdoms.scenery.crests import crest_for
from kingdoms.scenery.layout import Layout
from kingdoms.scenery.paints import Light, night_stylesheet, paints
from kingdoms.scenery.picture import Picture
from kingdoms.scenery.state import Building, Folk, Mood, Neighbour, State, Works
from kingdoms.scenery.terrains import TERRAINS, USUAL, terrain_for

KINDS = [name.removeprefix("building-") for name in art.drawings() if name.startswith("building-")]


def fullest():
    """Everything at its limit, with names and addresses that do not compress."""
    rng = random.Random(1)

    def name():
        return "".join(rng.choices(ascii_letters, k=limits.NAME))

    def ref():
        return rng.randbytes(6).hex()

    def url():
        return f"/c/the-lanternfall-tales/kingdoms/0123456789ab/#asset-{ref()}"

    rules = [f"improvement/{KINDS[count % len(KINDS)]}" for count in range(limits.ROWS)]
    return State(
        tier=10,
        land=99,
        shield=99,
        wild=99,
        chaos=9,
        shield_damaged=True,
        buildings=tuple(Building(ref(), rule, rule, name(), url=url()) for rule in rules),
        works=tuple(Works(ref(), name(), count % 3, url()) for count in range(30)),
        folk=tuple(Folk(ref(), name(), count == 0, count == 1, url()) for count in range(100)),
        neighbours=tuple(Neighbour(ref(), name(), mood, url()) for mood in list(Mood) * 5),
    )


def picture_of(state, terrain=USUAL, **options):
    return Picture("Lanternfall", terrain, crest_for("Lanternfall"), state, sheet_url="/sheet/", **options)


def on_a_page(picture, **more):
    values = {"picture": picture, "campaign": SimpleNamespace(slug="tales"), **more}
    return render_to_string("kingdoms/scenery/_picture.html", values)


@pytest.mark.parametrize("terrain", TERRAINS.values(), ids=TERRAINS)
def test_the_fullest_picture_is_under_30_kb_compressed(terrain):
    assert len(gzip.compress(on_a_page(picture_of(fullest(), terrain)).encode(), 6)) < 30_000


@pytest.mark.parametrize("terrain", TERRAINS.values(), ids=TERRAINS)
def test_a_file_needs_nothing_outside_itself(terrain):
    picture = picture_of(fullest(), terrain, light=Light.NIGHT)
    file = render_to_string("kingdoms/scenery/file.svg", {"picture": picture})
    ids = {element.get("id") for element in ElementTree.fromstring(file).iter()}
    assert {target.removeprefix("#") for target in re.findall(r'(?:href="|url\()([^")]*)', file)} <= ids
    assert "var(" not in file
    assert '=""' not in file


def test_every_drawing_is_well_formed_and_names_only_paints_that_exist():
    markup = art.definitions(art.drawings(), paints(USUAL.name, Light.DAY), "k")
    assert len(ElementTree.fromstring(f"<svg>{markup}</svg>")) == len(art.drawings())


def test_the_same_state_gives_the_same_picture():
    assert on_a_page(picture_of(fullest())) == on_a_page(picture_of(fullest()))


def test_a_picture_can_be_on_a_page_twice():
    picture = picture_of(State())
    ids = re.findall(r' id="([^"]*)"', on_a_page(picture) + on_a_page(picture, name="again"))
    assert len(ids) == len(set(ids)) > 0


def test_a_dark_theme_has_a_colour_for_every_paint():
    used = set(re.findall(r"var\((--[\w-]+)", on_a_page(picture_of(fullest()))))
    assert used
    assert used <= set(re.findall(r"(--[\w-]+):", night_stylesheet()))


def test_a_crowded_kingdom_shows_one_of_each_kind_and_counts_the_rest():
    state = fullest()
    parks = tuple(replace(each, rule="improvement/park") for each in state.buildings[len(KINDS) :])
    layout = Layout(State(buildings=parks + state.buildings[: len(KINDS)]), USUAL)
    assert layout.drawings >= {f"building-{kind}" for kind in KINDS}
    assert layout.left_out == limits.ROWS - plots.MOST_PLOTS


def test_the_land_grows_and_has_a_plot_for_every_slot():
    grounds = [plots.ground_for(State(land=land)) for land in range(1, 8)]
    assert [ground.rx for ground in grounds] == sorted({ground.rx for ground in grounds})
    assert all(len(ground.plots) >= 4 * land for land, ground in enumerate(grounds, 1))


def test_the_wilds_come_closer_with_wild():
    def nearest(wild):
        layout = Layout(State(wild=wild), USUAL)
        thickets = [each for each in layout.far_wilds + layout.near_wilds if each.drawing == "thicket"]
        return min(layout.ground.reach((each.x, each.y)) for each in thickets)

    assert nearest(1) > nearest(3) > nearest(5) > 1


def test_the_wilds_stir_with_chaos():
    calm, uneasy, seething = (on_a_page(picture_of(State(chaos=chaos))) for chaos in (0, 2, 8))
    assert 0 == calm.count("stirs") < uneasy.count("stirs") < seething.count("stirs")


def test_an_enemy_is_drawn_however_many_neighbours_there_are():
    friends = [Neighbour(str(count), f"Friend {count}", Mood.FRIENDLY) for count in range(9)]
    layout = Layout(State(neighbours=(*friends, Neighbour("foe", "Thornmere", Mood.WAR))), USUAL)
    assert "neighbour-war" in layout.drawings


@pytest.mark.parametrize(
    ("chosen", "description", "terrain"),
    [("", "", "meadow"), ("", "Nice hills of SWEETS", "candy"), ("snow", "Hills of sweets", "snow")],
)
def test_the_description_suggests_a_terrain_until_one_is_chosen(chosen, description, terrain):
    assert terrain_for(chosen, description).name == terrain
