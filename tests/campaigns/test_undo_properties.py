"""Seeded games of random moves. `PW_TEST_GAMES=200` plays more of them."""

import os

import pytest
from django.db import connection

from campaigns.engine.refusals import Refused
from campaigns.models import Entry
from tests.campaigns import random_moves
from tests.campaigns.game import Game
from tests.campaigns.watching import watching
from tests.table import fresh, modules_in, state_of, undo

MOVES = [move for module in modules_in(random_moves) for move in module.MOVES]
SEEDS = range(int(os.environ.get("PW_TEST_GAMES", 3)))
ROUNDS = 30


def shuffled(game):
    return game.rng.sample(MOVES, len(MOVES))


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_in_reverse_passes_back_through_every_state(seed, rules):
    game, history = Game(seed), []
    with watching(game.campaign) as state:
        before = state()
        for move in shuffled(game):
            if entry := game.attempt(move):
                sequels = list(Entry.objects.filter(pk__gt=entry.pk).reverse())
                history.append((entry, before, sequels))
                before = state()
        assert state() == before, "A refused move left something behind."
        assert len(history) > len(MOVES) / 3
        for entry, before, sequels in reversed(history):
            undo(game.gm, entry, confirm=bool(sequels))
            # A sequel that does not build on its move, such as a tick as the world turns, is undone alone.
            for sequel in sequels:
                undo(game.gm, sequel)
            assert state() == before, entry.kind


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_and_redoing_in_any_order_leaves_a_way_back_to_the_start(seed, rules):
    game = Game(seed)
    start = state_of(game.campaign)
    standing = Entry.objects.filter(campaign=game.campaign, undone=False)
    # A few kinds of move, played often, get in each other's way the most.
    few = shuffled(game)[:8]
    for move in [*shuffled(game)[:25], *game.rng.choices(few, k=30)]:
        game.attempt(move)
        if game.rng.random() < 0.5 and standing.exists():
            entry = game.pick(*standing.all())
            try:
                undo(game.gm, entry, confirm=True)
            except Refused:
                assert not fresh(entry).undone
            else:
                assert fresh(entry).undone
    connection.check_constraints()
    for entry in list(Entry.objects.filter(campaign=game.campaign).reverse()):
        undo(game.gm, entry)
    assert state_of(game.campaign) == start


@pytest.mark.sweep
def test_every_random_move_gets_played(rules):
    unplayed = list(MOVES)
    for number in range(ROUNDS):
        # In a long game everyone retires.
        if number % 4 == 0:
            game = Game(number)
        for move in shuffled(game):
            if game.attempt(move) and move in unplayed:
                unplayed.remove(move)
            # The chance for some moves passes quickly.
            if len(unplayed) < 8:
                unplayed = [each for each in unplayed if not game.attempt(each)]
        if not unplayed:
            break
    assert [f"{move.__module__}.{move.__name__}" for move in unplayed] == []
