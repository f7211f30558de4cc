import pytest

from campaigns.engine.refusals import Refused
from princesses.moves.advances import learn_ability, place_bonus_dot, raise_action
from princesses.moves.traits import gain_companion, restore_fairy, turn_to_gem
from princesses.queries import abilities_open_to
from princesses.rules.creation import Pick
from tests.factories import PrincessFactory, TraitFactory, give
from tests.table import Browser, fresh, play

MORE_COURT = "ability/additional-court"
FIERCE = "boon/fighting-fierce"


def test_a_fourth_dot_needs_mastery_of_that_attribute(player, kingdom):
    her = PrincessFactory(
        kingdom=give(kingdom, "improvement/mastery:insight"), holder=player, flash=3, prowess_advances=1
    )
    with pytest.raises(Refused, match="Mastery"):
        play(player, raise_action, her, "flash")
    give(kingdom, "improvement/mastery:prowess")
    play(player, raise_action, her, "flash")
    assert (fresh(her).flash, fresh(her).prowess_advances) == (4, 0)


def test_an_additional_court_opens_its_abilities(player, kingdom):
    her = PrincessFactory(kingdom=kingdom, holder=player, supple=1, tender=1, heart_advances=1)
    Browser(player).send(
        "advance", her, "heart", rule=MORE_COURT, **{f"rule:{MORE_COURT}": "court/artificer"}
    )
    assert "ability/gadget-spark" in [rule.key for rule in abilities_open_to(fresh(her))]


@pytest.mark.parametrize(
    ("court", "why"), [("court/artificer", "a dot in Tender"), ("court/knight", "already")]
)
def test_an_additional_court_is_new_and_needs_its_starting_actions(player, kingdom, court, why):
    her = PrincessFactory(kingdom=kingdom, holder=player, supple=1, heart_advances=1)
    with pytest.raises(Refused, match=why):
        play(player, learn_ability, her, MORE_COURT, court)


def test_a_boon_gives_each_princess_one_dot_and_none_above_three(player, kingdom):
    her = PrincessFactory(kingdom=give(kingdom, FIERCE), holder=player, flash=3)
    assert "Place her dot from Fighting Fierce" in Browser(player).open("princess", her).text
    for action in ("flash", "lofty"):
        with pytest.raises(Refused):
            play(player, place_bonus_dot, her, FIERCE, action)
    play(player, place_bonus_dot, her, FIERCE, "swift")
    with pytest.raises(Refused, match="no dot left"):
        play(player, place_bonus_dot, her, FIERCE, "swift")
    assert fresh(her).swift == 1


def test_a_second_companion_needs_the_ability_and_another_type(player, princess):
    play(player, gain_companion, princess, Pick("companion/pet"))
    with pytest.raises(Refused, match="no room"):
        play(player, gain_companion, princess, Pick("companion/fairy"))
    TraitFactory(princess=princess, rule="ability/additional-companion")
    with pytest.raises(Refused, match="that type"):
        play(player, gain_companion, princess, Pick("companion/pet"))
    assert Browser(player).send("gain_companion", princess, companion="companion/fairy").status_code == 204


@pytest.mark.parametrize(("spark", "left", "stress"), [(5, 3, 0), (1, 0, 1)])
def test_restoring_a_fairy_costs_two_spark(player, kingdom, spark, left, stress):
    her = PrincessFactory(kingdom=kingdom, holder=player, spark=spark)
    fairy = TraitFactory(princess=her, rule="companion/fairy")
    play(player, turn_to_gem, fairy)
    for _ in range(2):
        play(player, restore_fairy, fairy)
    assert (fresh(fairy).is_gem, fresh(her).spark, fresh(her).stress) == (False, left, stress)


@pytest.mark.parametrize(
    ("boon", "open_to", "closed_to"),
    [
        ("boon/creatively-inspired", "grace", "chatty"),
        ("boon/social-butterflies", "chatty", "foxy"),
        ("boon/books-and-capes", "foxy", "chatty"),
    ],
)
def test_each_boon_gives_its_dot_to_its_own_actions(player, kingdom, boon, open_to, closed_to):
    her = PrincessFactory(kingdom=give(kingdom, boon), holder=player)
    with pytest.raises(Refused, match="cannot raise"):
        play(player, place_bonus_dot, her, boon, closed_to)
    play(player, place_bonus_dot, her, boon, open_to)
    assert getattr(fresh(her), open_to) == getattr(her, open_to) + 1
