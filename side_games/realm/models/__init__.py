from side_games.realm.models.land import Hex, Resource, Settlement
from side_games.realm.models.realm import Bond, Edge, Effect, Holding, Leader, Note, Realm, SpyNetwork, World

__all__ = [
    "Bond",
    "Edge",
    "Effect",
    "Hex",
    "Holding",
    "Leader",
    "Note",
    "Realm",
    "Resource",
    "Settlement",
    "SpyNetwork",
    "World",
]
