import pytest
from django.core.exceptions import PermissionDenied

from campaigns.engine.refusals import Refused
from side_games.facets.models import Conflict
from side_games.facets.moves.conflicts import engage, roll_exchange, settle
from side_games.facets.moves.dangers import next_turn
from side_games.facets.moves.health import face_death, recover
from side_games.facets.queries.plans import Choices, Throw
from tests.side_games.facets.factories import CombatantFactory, ConflictFactory, FacetFactory
from tests.side_games.facets.helpers import change, trade, written
from tests.table import fresh, play, question, told


@pytest.mark.parametrize(("answer", "status"), [("take", "Bruised"), ("block", "Healthy")])
def test_the_giant_takes_a_condition_and_the_hero_a_wound_that_a_shield_may_block(
    player, hero, foe, duel, answer, status
):
    change(hero, agility=3, shield=True)
    change(
        foe,
        name="Giant",
        kind="greater",
        size=1,
        weapon="facets-weapon/giant-club",
        armour="facets-armour/hides",
    )
    named = [(hero, "Melee"), (hero, "Protector"), (foe, "Battle-hardened"), (foe, "Fast")]
    ticked = tuple(FacetFactory(combatant=who, name=name).ref for who, name in named)

    rolled = play(player, roll_exchange, duel, Choices("agility", ticked, other=-1), Throw(), dice=[6])
    assert [reason["amount"] for reason in rolled.lines[0]["reasons"]] == [3, 1, 1, -1, -1, -1, -1]
    assert fresh(duel).last_exchange == f"Success: {hero} deals a condition and takes a wound"

    settled = play(player, settle, duel, answer, "In agony")
    assert (fresh(foe).steps, written(foe), fresh(hero).status) == (1, ["In agony"], status)
    assert {line["text"][0] for line in rolled.lines + settled.lines} >= set("1234567")


def test_harm_that_holds_no_choice_is_marked_at_once(player, hero, foe, duel):
    trade(player, duel, 4, 2)
    assert (fresh(hero).scratches, fresh(foe).status, fresh(duel).is_pending) == (1, "Bruised", False)


def test_a_shield_is_no_help_on_a_failure_but_the_wound_may_become_a_condition(player, hero, duel):
    change(hero, shield=True)
    trade(player, duel, 3, 2)
    with pytest.raises(Refused, match="Only a shield"):
        play(player, settle, duel, "block")
    play(player, settle, duel, "condition")
    assert (fresh(hero).steps, written(hero)) == (0, ["Deep Cut"])
    with pytest.raises(Refused, match="already marked"):
        play(player, settle, duel)


def test_a_poisoned_blade_costs_a_die_and_adds_a_condition(player, hero, foe, duel):
    change(foe, venom="Delirious")
    trade(player, duel, 2)
    play(player, settle, duel)
    assert (fresh(hero).steps, written(hero)) == (1, ["Delirious"])


def test_each_conflict_has_one_exchange_a_turn(gm, player, hero, duel):
    other = ConflictFactory(hero=hero, foe=CombatantFactory(campaign=hero.campaign, name="Wolf"))
    trade(player, duel, 6, 2)
    with pytest.raises(Refused, match="already faced"):
        trade(player, duel, 6, 2)
    assert question(gm, next_turn).endswith("exchange. Wren against Wolf")
    trade(player, other, 6, 2)
    play(gm, next_turn)
    trade(player, duel, 6, 2)
    assert fresh(duel.foe).status == "Injured"


def test_a_brawl_starts_close_enough_for_fists(player, hero, foe):
    change(hero, weapon="facets-weapon/bare-hands")
    play(player, engage, hero, foe)
    assert Conflict.objects.get().get_distance_display() == "Close"


def test_only_a_gm_overrules(gm, player, hero, foe, duel):
    with pytest.raises(PermissionDenied):
        trade(player, duel, 1, 1, taken=0)
    play(gm, roll_exchange, duel, Choices(), Throw((1, 1), "success"), taken=1)
    assert (fresh(hero).scratches, fresh(foe).steps) == (1, 1)


def test_facing_death_with_no_arcs_reads_the_lower_die(player, hero):
    change(hero, steps=5, arcs=0)
    entry = play(player, face_death, hero, Throw(), dice=[6, 3])
    assert (entry.lines[0]["dice"]["label"], fresh(hero).status) == ("Failure", "Dead")


@pytest.mark.parametrize(
    ("faces", "label", "status"), [((6, 6), "Triumph", "Mauled"), ((6, 1), "Success", "Incapacitated")]
)
def test_facing_death_with_two_arcs_and_living_leaves_a_scar(player, hero, faces, label, status):
    change(hero, steps=5, arcs=2)
    entry = play(player, face_death, hero, Throw(), "A white streak", dice=faces)
    assert (entry.lines[0]["dice"]["label"], fresh(hero).status) == (label, status)
    play(player, recover, hero, 52)
    assert (fresh(hero).status, written(hero, "scar")) == ("Healthy", ["A white streak"])


def test_a_costly_death_gives_a_friend_an_insight(player, hero):
    change(hero, steps=5)
    play(player, face_death, hero, Throw(), friend="Isolde", dice=[5])
    assert "Wren dies. Isolde gains an insight" in told(player)


@pytest.mark.parametrize(
    ("spells", "resting", "left"),
    [
        ([1], True, (2, 4, 1)),
        ([1], False, (3, 4, 1)),
        ([2, 2], True, (0, 3, 1)),
        ([12], True, (0, 1, 0)),
        ([12], False, (0, 3, 1)),
    ],
)
def test_recovery_adds_up_and_is_slower_without_rest(player, hero, spells, resting, left):
    change(hero, scratches=3, steps=4)
    FacetFactory(combatant=hero, kind="condition")
    for weeks in spells:
        play(player, recover, hero, weeks, resting)
    assert (fresh(hero).scratches, fresh(hero).steps, len(written(hero))) == left
