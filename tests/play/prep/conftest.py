import pytest

from play.models import Affair
from play.prep import building
from tests.table import play


def prepare_a_ball(move, kingdom):
    affair = building.add_affair(move, kingdom, "The ball", "Hush: notes")
    hall = building.add_entry(move, "Lamp Hall", "place", "It glitters.", gm_text="Hush: a trapdoor")
    queen = building.add_entry(move, "Vesper", "person", "Hush: her page", tier=2, scale=1)
    dance = building.add_scene(
        move, affair, "Hush: dance", "Hush: see [[Vesper]]", hall, position="desperate"
    )
    building.add_cast(move, dance, queen, is_faced=True)
    footmen = building.add_threat(move, affair, "Footmen", tier=1)
    building.add_cast(move, dance, footmen)
    building.add_clock(move, affair, "Midnight", 6, scene=dance)
    building.add_clock(move, affair, "Hush: poison", scene=dance, visibility="secret")
    building.add_handout(move, dance, building.add_entry(move, "Invitation", "lore", "Do come."))
    cellar = building.add_scene(move, affair, "Hush: cellar", effect=1)
    building.add_cast(move, cellar, footmen, is_faced=True)
    building.add_clock(move, affair, "Flood", scene=cellar, visibility="name-only")
    building.add_secret(move, affair, "She fears the dark.")
    building.add_reward(move, affair, "Hush: moonlight", 2)


@pytest.fixture
def ball(gm, kingdom):
    """A prepared affair with two scenes. What must never reach a player says "Hush"."""
    play(gm, prepare_a_ball, kingdom)
    return Affair.objects.get(name="The ball")


@pytest.fixture
def begun(host, ball, wren):
    host.insist("begin_prepared", ball, **host.form("begin_prepared", ball))
    return ball
