"""Six realms that choose at random, through the real moves. `PW_TEST_GAMES=5` plays more worlds."""

import os
from collections import Counter
from itertools import combinations

import pytest

from campaigns.models import Entry
from pw_site.demo.side_games.realm import play_phase
from pw_site.demo.table import ACCOUNTS, DemoTable
from side_games.moves import switch_game
from side_games.realm.economics.moves import orders
from side_games.realm.map.moves.making import generate_map
from side_games.realm.models import (
    Bond,
    Effect,
    Hex,
    Holding,
    Note,
    Order,
    Realm,
    Resource,
    Sentence,
    Settlement,
)
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.hexes import distance
from side_games.realm.sheet.moves.founding import found_realm
from side_games.realm.turn.moves import rewinding
from tests.factories import UserFactory
from tests.table import Browser, state_of

REALMS, TURNS, PHASES = 6, 60, 4


def check_limits(atlas):
    towns = atlas.all(Settlement)
    for one, other in combinations(towns, 2):
        if (one.part_of_id or one.pk) != (other.part_of_id or other.pk):
            assert distance(atlas.get(Hex, one.hex_id).place, atlas.get(Hex, other.hex_id).place) > 1
    for town in towns:
        assert 1 <= town.level <= 10
        assert town.siege <= town.level
    bonds = Counter((bond.kind, frozenset((bond.one_id, bond.other_id))) for bond in atlas.all(Bond))
    assert set(bonds.values()) <= {1}
    assert not [pair for kind, pair in bonds if kind == "war" and ("trade", pair) in bonds]
    assert set(Counter((each.realm_id, each.rule) for each in atlas.all(Holding)).values()) <= {1}
    assert all(count <= 4 for count in Counter(each.speech_id for each in atlas.all(Sentence)).values())
    assert all(each.bonus <= 2 for each in atlas.all(Resource))
    assert not [
        each
        for each in atlas.all(Effect)
        if each.turns_left == 0 and each.began < atlas.world.turn - 1 and each.realm in atlas.realms
    ]
    for realm in atlas.all(Realm):
        assert realm.funding >= 0
        assert realm.state != "ended" or not atlas.land(realm)
        given = [order for order in atlas.all(Order) if order.realm_id == realm.pk]
        # Every army shares the one Military action.
        assert len({"military" if order.sort.front == "military" else order.pk for order in given}) <= 3


def found(table):
    number = Realm.objects.count()
    numbers = dict.fromkeys(("economy", "loyalty", "stability"), 12 + number % REALMS)
    return table.attempt(found_realm, f"Realm {number}", f"Town {number}", "A queen", funding=20, **numbers)


@pytest.fixture(params=range(int(os.environ.get("PW_TEST_GAMES", 1))))
def table(rules, request):
    table = DemoTable({name: UserFactory(username=name) for name in ACCOUNTS}, request.param)
    table.play(switch_game, "realm", True)
    table.play(generate_map, 9, 8)
    assert all(found(table) for _ in range(REALMS))
    return table


def test_random_turns_are_undone_exactly_one_by_one(table):
    starts = {}
    while (turn := Atlas(table.campaign).world.turn) <= 4:
        starts.setdefault(turn, state_of(table.campaign))
        play_phase(table)
    for turn in (4, 3, 2, 1):
        assert state_of(table.campaign) != starts[turn]
        table.play(rewinding.undo, Atlas(table.campaign).world.moment)
        assert state_of(table.campaign) == starts[turn]


@pytest.mark.sweep
def test_sixty_turns_never_stick_or_break_a_limit(table):
    for _ in range(TURNS * PHASES):
        before = Atlas(table.campaign).world
        if before.turn > TURNS:
            break
        # Random rulers ruin many a realm, and a new one takes its place while there is room.
        if before.phase == "proclamations" and len(Atlas(table.campaign).realms) < REALMS:
            found(table)
        play_phase(table)
        atlas = Atlas(table.campaign)
        assert atlas.world.moment != before.moment
        check_limits(atlas)
    assert atlas.world.turn == TURNS + 1
    assert Note.objects.filter(turn=TURNS).exists()
    assert Entry.objects.filter(kind=orders.give_order.kind).count() > TURNS * 2
    assert not Entry.objects.filter(folded__contains="gm overruled").exists()
    for realm in atlas.all(Realm):
        assert Browser(table.gm).open("realm_page", realm).status_code == 200
