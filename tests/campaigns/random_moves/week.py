from campaigns.models import GameDate
from play.week import moves
from tests.play.week.factories import evening_in


def set_game_date(game):
    return game.play(moves.set_date, evening_in(game.pick(7, 8)), 3, game.pick("", "At Wren's"))


def offer_game_dates(game):
    first = game.pick(7, 9, 12)
    return game.play(moves.offer_dates, [evening_in(first + days) for days in range(3)], 3, "")


def answer_game_date(game):
    return game.play(moves.answer_date, game.any(GameDate), game.pick("yes", "no"))


def pick_game_date(game):
    return game.play(moves.pick_date, game.any(GameDate, state="offered"))


def call_off_game_date(game):
    return game.play(moves.call_off, game.any(GameDate))


MOVES = [set_game_date, offer_game_dates, answer_game_date, pick_game_date, call_off_game_date]
