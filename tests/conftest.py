"""The usual table: a GM, a player with her princess, a teammate, a watcher and an outsider."""

import random

import pytest
from hypothesis import settings

from campaigns.models import Role
from tests.factories import CampaignFactory, KingdomFactory, MemberFactory, PrincessFactory, give

pytest_plugins = ["tests.database_fixtures", "tests.selection", "tests.speed"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _the_same_luck_each_run(request, monkeypatch):
    """A move that comes through a URL throws the site's own dice."""
    luck = random.Random(request.node.nodeid)
    monkeypatch.setattr("dice.service._SYSTEM_RNG", luck)
    monkeypatch.setattr(random, "SystemRandom", lambda: luck)


@pytest.fixture
def rules(db):
    """The shipped rules, which every test's database starts with."""


@pytest.fixture
def campaign(rules):
    return CampaignFactory()


@pytest.fixture
def gm(campaign):
    return MemberFactory(campaign=campaign, role=Role.GM)


@pytest.fixture
def player(campaign):
    return MemberFactory(campaign=campaign)


@pytest.fixture
def teammate(campaign):
    return MemberFactory(campaign=campaign)


@pytest.fixture
def watcher(campaign):
    return MemberFactory(campaign=campaign, role=Role.WATCHER)


@pytest.fixture
def outsider(rules):
    """The GM of another campaign."""
    return MemberFactory(role=Role.GM)


@pytest.fixture
def kingdom(campaign):
    return KingdomFactory(campaign=campaign)


@pytest.fixture
def realm(campaign):
    """Makes a kingdom that holds the given entries."""
    return lambda *keys, **stats: give(KingdomFactory(campaign=campaign, **stats), *keys)


@pytest.fixture
def princess(kingdom, player):
    return PrincessFactory(kingdom=kingdom, holder=player)
