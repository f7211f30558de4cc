import pytest

from side_games.realm.models import Bond, Effect, Settlement
from side_games.realm.moves.checks import Check, make_check, oppose
from side_games.realm.moves.council import Council
from side_games.realm.proclamations.moves.drafting import add_sentence
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules import hexes, stats
from side_games.realm.rules.checks import Result
from side_games.realm.turn.moves import phases, upkeep
from tests.table import fresh, play, told


@pytest.mark.parametrize(
    ("total", "degree", "successes", "failures"),
    [
        (0, "critical failure", 0, 2),
        (1, "failure", 0, 1),
        (10, "success", 1, 0),
        (19, "success", 1, 0),
        (20, "critical success", 2, 0),
    ],
)
def test_degrees_against_ten(total, degree, successes, failures):
    result = Result(total, 10)
    assert (result.degree, result.successes, result.failures) == (degree, successes, failures)


def test_settlements_of_levels_two_and_three():
    assert (stats.founding_cost([2, 3]).total, stats.improving_cost([2, 3]).total) == (4, 5)


@pytest.mark.parametrize("place", [(3, 3), (3, 4)])
def test_a_hex_has_six_neighbours_each_one_step_away(place):
    around = [
        (column, row) for column in range(8) for row in range(8) if hexes.distance(place, (column, row)) == 1
    ]
    assert sorted(hexes.neighbours(place)) == around
    assert len(around) == 6


def test_a_partly_owned_area_adds_one_size_for_each_hex():
    area_of = hexes.areas({(0, 0): "a", (1, 0): "a", (2, 0): "a", (3, 0): "b"})
    assert hexes.land_size([(0, 0), (1, 0), (3, 0)], area_of) == (1, 2)


def test_each_ten_between_two_stats_costs_one_on_all(ours):
    ours.economy = 23
    assert [Atlas(ours.campaign).modifier(ours, stat).total for stat in stats.STATS] == [23 - 2 - 2, -1, -1]


def test_advantage_keeps_the_better_die_and_funding_buys_what_it_can(gm, player, teammate, ours, theirs):
    play(
        gm,
        lambda move, realm: make_check(Council(move), Check(realm, "economy", "Trading", edge=1, boost=5)),
        ours,
        dice=[4, 7],
    )
    assert "Economy 10 against 10: success" in told(player)
    assert fresh(ours).funding == 1
    assert told(teammate) == ""


def test_an_opposed_tie_goes_to_the_defender(gm, player, ours, theirs):
    def clash(move, one, other):
        oppose(Council(move), Check(one, "stability", "Attacking"), Check(other, "stability", "Defending"))

    play(gm, clash, ours, theirs, dice=[9, 9])
    assert "10 against 10: failure" in told(player)


def test_three_failures_bring_a_rebellion(gm, ours):
    play(
        gm,
        lambda move, realm: make_check(Council(move), Check(realm, "loyalty", "Pleading"), 22),
        ours,
        dice=[1],
    )
    assert Settlement.objects.get().in_rebellion


def test_a_penalty_runs_out_in_peace_but_lasts_in_war_and_then_fades(gm, world, ours, theirs):
    def after_a_turn():
        world.turn += 1
        world.save()
        play(gm, lambda move: (upkeep.end_turn(Council(move)), move.say("A month goes by")))
        return Atlas(gm.campaign).score(ours, "loyalty").total

    play(gm, lambda move, realm: Council(move).affect(realm, "Gloom", "loyalty", -2, 2), ours)
    assert [after_a_turn(), after_a_turn()] == [1, 3]
    play(gm, lambda move, realm: Council(move).affect(realm, "Gloom", "loyalty", -2, 1), ours)
    war = Bond.objects.create(campaign=gm.campaign, kind="war", one=ours, other=theirs)
    assert [after_a_turn(), after_a_turn()] == [1, 1]
    war.delete()
    assert [after_a_turn(), after_a_turn()] == [2, 3]
    assert not Effect.objects.exists()


def test_a_phase_closes_when_the_last_realm_is_done(player, teammate, world, ours, theirs):
    play(player, phases.say_ready, ours, world.moment)
    assert fresh(world).phase == "proclamations"
    play(teammate, phases.say_ready, theirs, world.moment)
    assert fresh(world).phase == "orders"


def test_proclamations_wait_for_the_gm_to_read_them(gm, player, teammate, world, ours, theirs):
    play(player, add_sentence, ours, "Let there be cake.")
    play(player, phases.say_ready, ours, world.moment)
    play(teammate, phases.say_ready, theirs, world.moment)
    assert fresh(world).phase == "proclamations"
    play(gm, phases.close_phase, world.moment)
    assert fresh(world).phase == "orders"
