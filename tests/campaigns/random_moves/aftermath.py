from kingdoms.models import Kingdom
from play.affairs import moves as affairs
from play.aftermath.moves import ending, owing, troubles
from play.aftermath.moves import steps as aftermath
from play.aftermath.rules import PHASES, STEPPER
from play.founding import moves as founding
from play.game_sessions.moves import advancement, stage
from play.models import Affair, OwedStep, Prop, Trouble
from play.prep import moves as preparing
from play.rolls.rules.choices import EngagementChoices
from princesses.models import Princess
from tests.table import fresh


def found_kingdom(game):
    factions = game.rule("faction"), game.rule("faction")
    return game.play(founding.found_kingdom, "Thornmere", game.rule("focus"), *factions)


def set_the_stage(game):
    return game.play(game.pick(stage.roll_stage, stage.apply_stage, stage.waive_stage), game.any(Kingdom))


def prepare_affair(game):
    return game.play(preparing.prepare_affair, game.any(Kingdom), "Geese")


def add_prop(game):
    return game.play(preparing.add_prop, game.any(Affair), game.pick(*Prop.Kind.values), "A goose")


def reveal_prop(game):
    return game.play(preparing.reveal_prop, game.any(Prop))


def begin_affair(game):
    return game.play(affairs.begin_affair, game.any(Kingdom), "Moths")


def engage(game):
    return game.play(
        affairs.engage, EngagementChoices(game.any(Affair, step="affair").ref, game.rule("approach"))
    )


def end_affair(game):
    return game.play(ending.end_affair, game.any(Affair, step="affair"), game.pick(True, False), 2, "noisy")


def go_to_step(game):
    return game.play(aftermath.go_to_step, game.any(Kingdom), game.pick(*STEPPER))


def adjust_step(game):
    return game.play(
        aftermath.adjust_step, game.any(Affair), "chaos", game.edits(surges=[1, 20], wilds=["rough"])
    )


def roll_complication(game):
    return game.play(
        aftermath.roll_complication, game.any(Affair), game.pick(True, False), game.pick(True, False)
    )


def apply_step(game):
    return game.play(aftermath.apply_step, game.any(Affair), game.pick(*PHASES))


def settle_what_is_owed(game):
    owed = game.any(OwedStep)
    if owed.step not in PHASES and game.pick(True, False):
        return game.play(owing.carry_actions_over, owed.affair)
    return game.play(owing.waive_step, owed.affair, owed.step)


def handle_trouble(game):
    return game.play(
        troubles.handle_trouble, game.any(Trouble), game.pick("settled", "ignored", "clock", "affair")
    )


def review(game):
    return game.play_as(game.any(Princess), advancement.review, {"drama": (2, "heart")})


def end_game_session(game):
    return game.play(advancement.end_game_session, fresh(game.campaign).game_session)


MOVES = [
    found_kingdom,
    set_the_stage,
    prepare_affair,
    add_prop,
    reveal_prop,
    begin_affair,
    engage,
    end_affair,
    go_to_step,
    adjust_step,
    roll_complication,
    apply_step,
    settle_what_is_owed,
    handle_trouble,
    review,
    end_game_session,
]
