from side_games.realm.models.economics import Order, RealmDefence
from side_games.realm.models.land import Hex, Resource, Settlement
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
    "Order",
    "Realm",
    "RealmDefence",
    "Resource",
    "Settlement",
    "SpyNetwork",
    "World",
]
