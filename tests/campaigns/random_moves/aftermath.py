from kingdoms.models import Kingdom
from play.models import Affair, Trouble
from play.moves import aftermath, founding, troubles
from play.queries.affairs import PHASES


def found_kingdom(game):
    factions = game.rule("faction"), game.rule("faction")
    return game.play(founding.found_kingdom, "Thornmere", game.rule("focus"), *factions)


def begin_affair(game):
    return game.play(aftermath.begin_affair, game.any(Kingdom), "Moths")


def end_affair(game):
    return game.play(
        aftermath.end_affair, game.any(Affair, step="affair"), game.pick(True, False), 2, "noisy"
    )


def go_to_step(game):
    return game.play(aftermath.go_to_step, game.any(Affair), game.pick(*PHASES))


def adjust_step(game):
    return game.play(aftermath.adjust_step, game.any(Affair), "rewards", game.edits(treasure_found=[1, 20]))


def roll_complication(game):
    return game.play(aftermath.roll_complication, game.any(Affair), game.pick(True, False))


def apply_step(game):
    return game.play(aftermath.apply_step, game.any(Affair), game.pick(*PHASES))


def settle_trouble(game):
    return game.play(troubles.settle_trouble, game.any(Trouble))


def next_game_session(game):
    return game.play(aftermath.next_game_session)


MOVES = [
    found_kingdom,
    begin_affair,
    end_affair,
    go_to_step,
    adjust_step,
    roll_complication,
    apply_step,
    settle_trouble,
    next_game_session,
]
