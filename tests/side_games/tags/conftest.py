import pytest

from tests.side_games.tags.factories import BearerFactory


@pytest.fixture
def hero(campaign, princess):
    campaign.side_games = ["tags"]
    campaign.save()
    return BearerFactory(campaign=campaign, kind="hero", name=princess.name, princess=princess)


@pytest.fixture
def troll(hero):
    return BearerFactory(campaign=hero.campaign)
