"""Ways to bring difficulties on the conftest's realms, whose checks are d20 + 1."""

from campaigns.engine.perform import Attempt, perform
from side_games.realm.difficulty.moves import overrides, phase
from side_games.realm.difficulty.queries import troubles
from side_games.realm.models import Dilemma, World
from side_games.realm.moves.council import Council
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import STATS
from side_games.realm.turn.moves import upkeep
from tests.table import Loaded, as_move, fresh

QUIET = 12


def loaded(actor, make, *args, dice=()):
    """Every die given must be rolled."""
    rng = Loaded(*dice)
    entry = perform(Attempt(actor, rng=rng), as_move(make), *args)
    assert rng.faces == []
    return entry


def bring(gm, realm, outcome, *dice, degree=""):
    return loaded(gm, overrides.bring_outcome, realm, outcome, degree, dice=dice)


def roll(gm, *dice):
    """Returns the realms that are waited for."""
    waiting = []

    def difficulty(move):
        council = Council(move)
        move.set(council.world, phase="difficulty")
        waiting.extend(phase.roll(council))

    loaded(gm, difficulty, dice=dice)
    return waiting


def end_turn(gm, *dice):
    def close(move):
        council = Council(move)
        move.say("The turn ends")
        phase.settle(council)
        upkeep.end_turn(council)
        move.set(council.world, turn=council.world.turn + 1, phase="proclamations")

    loaded(gm, close, dice=dice)


def flag(realm, name, **more):
    realm.campaign.flag_set.create(realm=realm, name=name, last_turn=World.objects.get().turn, **more)


def numbers(realm):
    """Economy, Loyalty, Stability and Funding."""
    realm, atlas = fresh(realm), Atlas(realm.campaign)
    return (*(atlas.score(realm, stat).total for stat in STATS), realm.funding)


def offered(realm):
    return {each.label: each.key for each in troubles.options(Atlas(realm.campaign), Dilemma.objects.get())}
