from side_games.realm.models.difficulty import Affliction, Dilemma, Omen, Precaution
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
    "Affliction",
    "Bond",
    "Bounty",
    "Dilemma",
    "Edge",
    "Effect",
    "Flag",
    "Hex",
    "Holding",
    "Leader",
    "Note",
    "Omen",
    "Precaution",
    "Proclamation",
    "Realm",
    "Resource",
    "Sentence",
    "Settlement",
    "Speech",
    "SpyNetwork",
    "World",
]
