from campaigns.maps import moves
from campaigns.models import Clock, JournalEntry, Map, Pin
from campaigns.search_items import key_of
from princesses.models import Princess
from tests.pictures import picture


def _anyone(game):
    return game.pick(game.gm, *game.players)


def _place(game):
    return game.pick(0, 2500, 10_000), game.pick(0, 7500)


def add_map(game):
    return game.play(moves.add_map, "The coast", picture(), by=_anyone(game))


def add_secret_map(game):
    return game.play(moves.add_map, "The caves", picture(), secret=True)


def rename_map(game):
    return game.play(moves.rename_map, game.any(Map), game.edits(name=["The hills", "The marsh"]))


def replace_picture(game):
    return game.play(moves.replace_picture, game.any(Map), picture(16, "gold"))


def reveal_or_hide_map(game):
    map = game.any(Map)
    return game.play(moves.reveal_map if map.is_secret else moves.hide_map, map)


def remove_map(game):
    return game.play(moves.remove_map, game.any(Map))


def add_pin(game):
    target = key_of(game.any(game.pick(Princess, JournalEntry, Clock, Map)))
    return game.play(moves.add_pin, game.any(Map), *_place(game), target, by=_anyone(game))


def add_secret_pin(game):
    return game.play(moves.add_pin, game.any(Map), *_place(game), label="A door", secret=True)


def move_pin(game):
    return game.play(moves.move_pin, game.any(Pin), *_place(game), by=_anyone(game))


def label_pin(game):
    return game.play(moves.label_pin, game.any(Pin), game.edits(label=["", "Here"]), by=_anyone(game))


def reveal_or_hide_pin(game):
    pin = game.any(Pin)
    return game.play(moves.reveal_pin if pin.is_secret else moves.hide_pin, pin)


def remove_pin(game):
    return game.play(moves.remove_pin, game.any(Pin))


MOVES = [
    add_map,
    add_secret_map,
    rename_map,
    replace_picture,
    reveal_or_hide_map,
    add_pin,
    add_secret_pin,
    move_pin,
    label_pin,
    reveal_or_hide_pin,
    remove_pin,
    remove_map,
]
