"""The usual table: a GM, a player with her princess, a teammate, a watcher and an outsider."""

import pytest
from hypothesis import settings

from campaigns.models import Role
from catalogue.models import RuleEntry
from catalogue.shipped import load_shipped_rules
from tests.factories import CampaignFactory, KingdomFactory, MemberFactory, PrincessFactory, give

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        load_shipped_rules()


@pytest.fixture
def rules(db):
    # A test with real transactions empties every table behind it.
    if not RuleEntry.objects.exists():
        load_shipped_rules()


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
