"""Pause and stars have no undo, so only the properties that tap on pages play them."""

from campaigns.models import Boundary, JournalEntry, Picture
from campaigns.safety import moves as safety
from campaigns.showing import moves as showing
from play.affairs.moves import start_affair_clock
from play.models import Affair
from play.table import moves
from princesses.models import Princess
from princesses.moves.sheet import show_her_portrait


def talk(game):
    return game.play(moves.talk, "Look at [[Alarm]]", by=game.pick(game.gm, *game.players))


def whisper(game):
    return game.play(moves.talk, "Hush", game.any(Princess), game.pick(*game.players))


def add_boundary(game):
    return game.play(safety.add_boundary, game.pick("line", "veil"), "Spiders", by=game.pick(*game.players))


def remove_boundary(game):
    return game.play(safety.remove_boundary, game.any(Boundary))


def show(game):
    make, model = game.pick(
        (showing.show_entry, JournalEntry), (showing.show_picture, Picture), (show_her_portrait, Princess)
    )
    return game.play(make, game.any(model))


def take_down(game):
    return game.play(showing.take_down)


def affair_clock(game):
    return game.play(start_affair_clock, game.any(Affair, step="affair"), "Tide", 6, "hostile", "public")


MOVES = [talk, whisper, add_boundary, remove_boundary, show, take_down, affair_clock]
