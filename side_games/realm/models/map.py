from django.db import models

from campaigns import limits
from side_games.realm.map.rules.specialisations import RANKS
from side_games.realm.models.land import Settlement
from side_games.realm.models.realm import RealmRow


class Specialisation(RealmRow):
    """A skill that a settlement is known for, in every space that it has spread to."""

    settlement = models.ForeignKey(Settlement, models.RESTRICT, related_name="+")
    name = models.CharField(max_length=limits.NAME)
    rank = models.CharField(max_length=10, choices=[(each, each.capitalize()) for each in RANKS])
