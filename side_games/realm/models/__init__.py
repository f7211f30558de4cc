from side_games.realm.models.land import Hex, Resource, Settlement
from side_games.realm.models.map import Specialisation
from side_games.realm.models.realm import (
    Bond,
    Edge,
    Effect,
    Flag,
    Holding,
    Leader,
    Note,
    Realm,
    SpyNetwork,
    World,
)

__all__ = [
    "Bond",
    "Edge",
    "Effect",
    "Flag",
    "Hex",
    "Holding",
    "Leader",
    "Note",
    "Realm",
    "Resource",
    "Settlement",
    "Specialisation",
    "SpyNetwork",
    "World",
]
