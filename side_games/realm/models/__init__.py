from side_games.realm.models.land import Hex, Resource, Settlement
from side_games.realm.models.proclamations import Bounty, Proclamation, Sentence, Speech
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
    "Bounty",
    "Edge",
    "Effect",
    "Flag",
    "Hex",
    "Holding",
    "Leader",
    "Note",
    "Proclamation",
    "Realm",
    "Resource",
    "Sentence",
    "Settlement",
    "Speech",
    "SpyNetwork",
    "World",
]
