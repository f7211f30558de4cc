from kingdoms.models import Kingdom
from princesses.making import moves
from princesses.making.ready_made import READY_MADE
from princesses.models import Princess, PrincessDraft
from princesses.moves import portraits
from princesses.rules.looks import looks_from


def begin_princess(game):
    return game.play(moves.begin_princess, game.rule("court"), by=game.pick(*game.players))


def surprise_princess(game):
    return game.play(moves.surprise_princess, by=game.pick(*game.players))


def take_ready_princess(game):
    return game.play(moves.take_ready_princess, game.pick(*READY_MADE))


def shape_princess(game):
    tie = {"tie_to": game.any(Princess).ref, "tie_words": game.pick("trusts", "teases")}
    return game.play(moves.shape_princess, game.any(PrincessDraft), "tie", **tie)


def finish_princess(game):
    return game.play(moves.finish_princess, game.any(PrincessDraft))


def arrive(game):
    return game.play(moves.arrive, game.any(PrincessDraft, name__gt=""), game.any(Kingdom))


def discard_draft(game):
    return game.play(moves.discard_draft, game.any(PrincessDraft))


def change_looks(game):
    return game.play_as(game.any(Princess), portraits.change_looks, looks_from(game.pick("a", "b", "c")))


MOVES = [
    begin_princess,
    surprise_princess,
    take_ready_princess,
    shape_princess,
    finish_princess,
    arrive,
    discard_draft,
    change_looks,
]
