"""Wren and a bandit, evenly armed, so that harm is the outcome table's own."""

import pytest

from tests.side_games.facets.factories import CombatantFactory, ConflictFactory


@pytest.fixture
def hero(campaign, princess):
    campaign.side_games = ["facets"]
    campaign.save()
    return CombatantFactory(campaign=campaign, name="Wren", kind="hero", princess=princess)


@pytest.fixture
def foe(campaign):
    return CombatantFactory(campaign=campaign)


@pytest.fixture
def duel(hero, foe):
    return ConflictFactory(hero=hero, foe=foe)
