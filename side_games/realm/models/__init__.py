from side_games.realm.models.difficulty import Affliction, Dilemma, Omen, Precaution
from side_games.realm.models.economics import Order, RealmDefence
from side_games.realm.models.land import Hex, Resource, Settlement
from side_games.realm.models.map import Specialisation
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
    "Order",
    "Precaution",
    "Proclamation",
    "Realm",
    "RealmDefence",
    "Resource",
    "Sentence",
    "Settlement",
    "Specialisation",
    "Speech",
    "SpyNetwork",
    "World",
]
