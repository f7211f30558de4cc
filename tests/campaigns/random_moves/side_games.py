from campaigns.models import Clock
from kingdoms.models import Kingdom
from princesses.models import Princess
from side_games import moves
from side_games.games import GAMES


def switch_game(game):
    return game.play(moves.switch_game, game.pick(*GAMES), game.pick(True, True, False))


def carry_result(game):
    becomes, model = game.pick(
        ("ticks", Clock), ("stress", Princess), ("harm", Princess), ("standing", Kingdom)
    )
    return game.play(moves.carry_result, "A duel", becomes, game.pick(1, 2), game.any(model))


MOVES = [switch_game, carry_result]
