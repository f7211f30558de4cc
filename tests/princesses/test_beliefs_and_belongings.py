import pytest

from campaigns import registry
from campaigns.engine.edits import Edits
from campaigns.engine.refusals import Refused
from princesses.moves import beliefs, belongings, tracks
from princesses.moves.sheet import taste_new_food
from tests.factories import HarmFactory, PrincessFactory
from tests.table import Browser, fresh, play, question, told


def next_game_session(campaign):
    campaign.game_session += 1
    campaign.save()


@pytest.fixture
def belief(player, princess, campaign):
    """Her first, from an earlier game session."""
    play(player, beliefs.form_belief, princess, "Ducks are wise")
    next_game_session(campaign)
    return princess.beliefs.get()


def test_only_her_first_belief_is_free(player, princess, belief):
    assert fresh(princess).stress == 0
    play(player, beliefs.form_belief, princess, "Geese are not")
    assert fresh(princess).stress == 1


def test_altering_is_free_and_takes_the_place_of_forming(player, princess, belief):
    play(player, beliefs.alter_belief, belief, Edits({"text": "Some ducks are wise"}))
    with pytest.raises(Refused, match="this game session"):
        play(player, beliefs.form_belief, princess, "Geese are not")
    assert fresh(princess).stress == 0


def test_a_shattering_marks_stress_and_heart_xp_and_frees_the_next_belief(player, princess, belief):
    play(player, beliefs.shatter_belief, belief)
    play(player, beliefs.form_belief, princess, "Ducks lie")
    assert (fresh(princess).stress, fresh(princess).heart_xp) == (1, 1)
    with pytest.raises(Refused):
        play(player, beliefs.act_on_belief, belief)


def test_a_shattering_warns_of_a_scar(player, princess, belief):
    play(player, tracks.nudge_track, princess, "stress", 9)
    assert "heart scar" in question(player, beliefs.shatter_belief, belief)


def test_beliefs_and_food_are_tallied(player, princess, belief, monkeypatch):
    names = []
    monkeypatch.setitem(
        registry.handlers, registry.Event.PRINCESS_TALLY, [lambda *args: names.append(args[-1])]
    )
    play(player, beliefs.act_on_belief, belief)
    play(player, beliefs.form_belief, princess, "Geese are not")
    play(player, taste_new_food, princess)
    assert names == ["belief", "belief", "tasted"]


def test_new_food_clears_one_stress_each_game_session(player, kingdom, campaign):
    her = PrincessFactory(kingdom=kingdom, holder=player, stress=5)
    play(player, taste_new_food, her)
    with pytest.raises(Refused):
        play(player, taste_new_food, her)
    next_game_session(campaign)
    play(player, taste_new_food, her)
    assert fresh(her).stress == 3


def test_hold_on_one_thing_adds_up_and_is_gone_once_spent(player, princess):
    for _ in range(2):
        play(player, belongings.gain_hold, princess, "The mill", 1)
    for _ in range(2):
        play(player, belongings.spend_hold, princess.holds.get(), "Who owns it?")
    assert not princess.holds.exists()
    assert "Who owns it?" in told(player)


def test_a_full_healing_clock_heals_and_rolls_over(player, princess):
    harm, browser = HarmFactory(princess=princess, level=2), Browser(player)
    browser.send("describe_harm", harm, text="Soaked")
    browser.send("nudge_track", princess, "healing", delta=5)
    assert (fresh(harm).level, fresh(harm).text, fresh(princess).healing) == (1, "Soaked", 1)
