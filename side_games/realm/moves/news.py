"""Whose open pages hear that the realms have changed."""

from campaigns.engine.move import Move
from side_games.realm.models import Realm


def on_move_ending(move: Move) -> None:
    """A realm's private rows do not know its circle, but the lines that tell of them do."""
    if Realm.topic in move.topics:
        for line in move.lines:
            move.announce(Realm.topic, line["audience"])
