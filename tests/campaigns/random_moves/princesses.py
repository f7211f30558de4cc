from catalogue.rules.actions import ACTIONS, TRACKS
from kingdoms.models import Kingdom
from princesses.models import Harm, Princess
from princesses.moves import sheet, tracks


def create_princess(game):
    dots = {"flash": 2, "swift": 2, "pulse": 1, "stylish": 1, "flowing": 1}
    return game.play(
        sheet.create_princess,
        "court/knight",
        game.any(Kingdom),
        game.pick(*game.players),
        dots,
        "ability/poised-push",
        name="Wren",
    )


def edit_princess(game):
    return game.play_as(
        game.any(Princess), sheet.edit_princess, game.edits(stress=[0, 9], notes=["", "Hats"])
    )


def hand_over(game):
    return game.play(sheet.hand_over, game.any(Princess), game.pick(None, *game.players))


def nudge_stress(game):
    return game.play_as(game.any(Princess), tracks.nudge_track, "stress", game.delta())


def nudge_track(game):
    return game.play_as(game.any(Princess), tracks.nudge_track, game.pick("spark", *TRACKS), game.delta())


def take_harm(game):
    return game.play_as(game.any(Princess), tracks.take_harm, game.pick(1, 1, 2, 3), "Singed")


def clear_harm(game):
    return game.play(tracks.clear_harm, game.any(Harm))


def raise_action(game):
    return game.play_as(game.any(Princess), sheet.raise_action, game.pick(*ACTIONS))


def learn_ability(game):
    return game.play_as(game.any(Princess), sheet.learn_ability, game.rule("ability"))


def take_scar(game):
    return game.play_as(game.any(Princess), sheet.take_scar, game.rule("scar"))


MOVES = [
    create_princess,
    edit_princess,
    hand_over,
    nudge_stress,
    nudge_track,
    take_harm,
    clear_harm,
    raise_action,
    learn_ability,
    take_scar,
]
