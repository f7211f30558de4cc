import pytest

from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from kingdoms.moves.stats import change_standing
from side_games.realm.models import World
from side_games.realm.sheet.moves import founding, possessions, ruling
from side_games.realm.turn.moves import rewinding
from side_games.realm.turn.moves.phases import close_phase
from tests.table import fresh, play, question, state_of, told, undo


def finish_turn(gm):
    turn = World.objects.get().turn
    while (world := World.objects.get()).turn == turn:
        play(gm, close_phase, world.moment, confirm=True)


def undo_turn(gm):
    return play(gm, rewinding.undo, World.objects.get().moment, confirm=True)


def test_turns_are_undone_one_after_another_and_can_be_redone(ours, theirs, gm, player):
    starts = []
    for _ in range(3):
        starts.append(state_of(gm.campaign))
        play(gm, possessions.grant_effect, ours, "Fog", "all", -1, 1)
        play(player, ruling.roll_realm_check, ours, "economy", dice=(12,))
        finish_turn(gm)
    end = state_of(gm.campaign)
    assert "start of turn 3?" in question(gm, rewinding.undo, "4:proclamations")
    undo(gm, undo_turn(gm))
    assert state_of(gm.campaign) == end
    for start in reversed(starts):
        undo_turn(gm)
        assert state_of(gm.campaign) == start


def test_a_turn_under_way_goes_back_to_its_own_start_and_spares_the_core_game(ours, theirs, gm, watcher):
    finish_turn(gm)
    funding = fresh(ours).funding
    play(gm, possessions.grant_effect, ours, "Hushed blight", "all", -1, 1)
    undo(gm, play(gm, possessions.make_bond, ours, "war", theirs))
    core = play(gm, change_standing, ours.kingdom, Sum.of("A parade", 1))
    play(gm, close_phase, "2:proclamations")
    undo_turn(gm)
    assert (World.objects.get().moment, fresh(ours).funding) == ("2:proclamations", funding)
    assert not ours.effects.filter(name="Hushed blight").exists()
    assert not fresh(core).undone
    assert "Hushed" not in told(watcher)


def test_the_first_turn_starts_after_the_founding(world, gm):
    play(gm, founding.found_realm, "Thornmere", "Briar", "Wren")
    start = state_of(gm.campaign)
    with pytest.raises(Refused, match="Nothing has happened"):
        undo_turn(gm)
    play(gm, close_phase, world.moment)
    play(gm, founding.found_realm, "Latecomer", "Dunhome", "Isolde")
    with pytest.raises(Refused, match="moved on"):
        play(gm, rewinding.undo, world.moment)
    undo_turn(gm)
    assert state_of(gm.campaign) == start
