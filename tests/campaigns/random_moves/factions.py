from factions import moves
from factions.models import Relation
from kingdoms.models import Kingdom


def meet_faction(game):
    return game.play(moves.meet_faction, game.any(Kingdom), game.rule("faction"), game.pick(-3, 0, 2))


def nudge_relations(game):
    return game.play(moves.nudge_relations, game.any(Relation), game.delta())


MOVES = [meet_faction, nudge_relations]
