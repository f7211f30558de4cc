"""One campaign whose things are made when a row first asks for them."""

from campaigns.models import Role
from tests import factories
from tests.access.table import Named

_MAKERS = {}


def thing(make):
    """Adds `the.<function's name>`. The function takes the world, and returns a row or a URL argument."""
    assert make.__name__ not in _MAKERS, f"The world already has a thing called {make.__name__}."
    _MAKERS[make.__name__] = make
    return make


class World:
    def __getattr__(self, name):
        if name not in _MAKERS:
            raise AttributeError(f"The world has no thing called {name}: add one with @thing.")
        setattr(self, name, _MAKERS[name](self))
        return getattr(self, name)

    def get(self, value):
        return getattr(self, value.name) if isinstance(value, Named) else value


@thing
def campaign(world):
    return factories.CampaignFactory()


@thing
def gm(world):
    return factories.MemberFactory(campaign=world.campaign, role=Role.GM)


@thing
def holder(world):
    return factories.MemberFactory(campaign=world.campaign)


@thing
def teammate(world):
    return factories.MemberFactory(campaign=world.campaign)


@thing
def watcher(world):
    return factories.MemberFactory(campaign=world.campaign, role=Role.WATCHER)


@thing
def outsider(world):
    return factories.MemberFactory(role=Role.GM)


@thing
def kingdom(world):
    return factories.KingdomFactory(campaign=world.campaign)


@thing
def princess(world):
    return factories.PrincessFactory(kingdom=world.kingdom, holder=world.holder)


@thing
def second_princess(world):
    return factories.PrincessFactory(kingdom=world.kingdom, holder=world.teammate, name="Isolde")
