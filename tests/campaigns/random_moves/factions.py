from campaigns.models import Clock
from catalogue.queries import book_of
from factions.models import Faction, Measure, Relation
from factions.moves import big_picture, board, measures, relations
from kingdoms.models import Kingdom


def meet_faction(game):
    group = game.pick(game.rule("faction"), game.any(Kingdom))
    return game.play(board.meet_faction, game.any(Kingdom), group, game.pick(-3, 0, 2))


def invent_faction(game):
    return game.play(board.invent_faction, game.any(Kingdom), "Aunt Agatha", "person", 2, game.pick(-3, 3))


def edit_faction(game):
    return game.play(board.edit_faction, game.any(Relation), game.edits(name=["Moths"], tier=[1, 4]))


def describe_faction(game):
    return game.play(board.describe_faction, game.any(Faction), game.edits(notes=["", "Nosy"], tier=[1, 4]))


def choose_emblem(game):
    return game.play(board.choose_emblem, game.any(Faction), game.pick("moon", "key"), "teal")


def drop_relation(game):
    return game.play(board.drop_relation, game.any(Relation))


def nudge_relations(game):
    return game.play(relations.nudge_relations, game.any(Relation), game.delta())


def set_reputation(game):
    return game.play(relations.set_reputation, game.any(Relation), game.pick("helpful", "loud"))


def start_matter(game):
    return game.play(
        big_picture.start_matter, game.rule("faction"), "A tax", 4, game.pick("public", "secret"), "All pay"
    )


def set_stance(game):
    clock = game.any(Clock, kind="big picture")
    return game.play(
        big_picture.set_stance, clock, game.any(Faction), game.pick(-1, 1), game.pick(True, False)
    )


def start_measure(game):
    rule = book_of(game.campaign)[game.rule("measure")]
    return game.play(measures.start_measure, game.any(Kingdom), rule, game.any(Faction), 1, game.pick(0, 2))


def end_measure(game):
    return game.play(measures.end_measure, game.any(Measure))


MOVES = [
    meet_faction,
    invent_faction,
    edit_faction,
    describe_faction,
    choose_emblem,
    drop_relation,
    nudge_relations,
    set_reputation,
    start_matter,
    set_stance,
    start_measure,
    end_measure,
]
