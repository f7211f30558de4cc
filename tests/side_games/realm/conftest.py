"""Two realms on a strip of meadow and forest. Each has one area and a level 1 settlement, so Size 2."""

import pytest

from side_games.realm.models import Hex, Realm, Settlement, World
from tests.factories import KingdomFactory, PrincessFactory

# Marsh and dunes change no stat, so each check is d20 + 3 - 2.
STRIP = ["marsh", "marsh", "meadows", "forest", "dunes", "dunes"]


@pytest.fixture
def world(campaign):
    campaign.side_games = ["realm"]
    campaign.save()
    for column, terrain in enumerate(STRIP):
        Hex.objects.create(campaign=campaign, column=column, row=0, terrain=f"realm-terrain/{terrain}")
    return World.objects.create(campaign=campaign)


def _realm(world, name, holder, columns):
    kingdom = KingdomFactory(campaign=world.campaign, name=name)
    PrincessFactory(kingdom=kingdom, holder=holder)
    realm = Realm.objects.create(campaign=world.campaign, name=name, kingdom=kingdom)
    land = Hex.objects.filter(campaign=world.campaign, column__in=columns)
    land.update(owner=realm)
    Settlement.objects.create(campaign=world.campaign, name=f"{name} Town", hex=land.get(column=columns[0]))
    return realm


@pytest.fixture
def ours(world, player):
    return _realm(world, "Lanternfall", player, (0, 1))


@pytest.fixture
def theirs(world, teammate):
    return _realm(world, "Thornmere", teammate, (5, 4))
