from kingdoms.models import Kingdom
from play.inspiration import moves
from play.inspiration.kinds import KINDS
from play.models import Affair


def _draw(game, kind):
    draw = {}
    for part in KINDS[kind].parts:
        words = f"Secret: {part.label} {game.rng.randrange(50)}"
        if part.is_named:
            words = f"{part.label} {game.rng.randrange(50)}: an odd one"
        draw[part.slug] = "2" if part.steps else words
    return draw | {"faction": game.pick("the Hunter Guild", "a distant faction")}


def keep_drawn_entry(game):
    kind = game.pick("princess", "subject", "monster", "place", "neighbour", "treasure", "party")
    return game.play(moves.keep_entry, kind, _draw(game, kind))


def keep_drawn_threat(game):
    return game.play(moves.keep_threat, "monster", _draw(game, "monster"), game.any(Affair))


def keep_drawn_reward(game):
    return game.play(moves.keep_reward, "treasure", _draw(game, "treasure"), game.any(Affair))


def keep_drawn_neighbour(game):
    draw = _draw(game, "neighbour") | {"patron": "the Hunter Guild"}
    return game.play(moves.keep_neighbour, draw, game.any(Kingdom))


def keep_drawn_party(game):
    return game.play(moves.keep_party, _draw(game, "party"), game.any(Kingdom))


def keep_drawn_affair(game):
    return game.play(moves.keep_affair, _draw(game, "affair"), game.any(Kingdom))


def tell_drawn_rumour(game):
    draw = _draw(game, "rumour") | {"rumour": f"The geese know {game.rng.randrange(50)} things."}
    return game.play(moves.tell_rumour, draw)


MOVES = [
    keep_drawn_entry,
    keep_drawn_threat,
    keep_drawn_reward,
    keep_drawn_neighbour,
    keep_drawn_party,
    keep_drawn_affair,
    tell_drawn_rumour,
]
