from campaigns.models import Clock
from catalogue.rules.actions import TRACKS
from factions.models import Relation
from play.moves import free_time
from play.rules.choices import ActionChoices
from play.rules.free_time import IndulgeChoices
from princesses.models import Princess


def train(game):
    return game.play_as(game.any(Princess), free_time.train, game.pick(*TRACKS))


def indulge(game):
    return game.play_as(game.any(Princess), free_time.indulge, IndulgeChoices())


def calm_the_wilds(game):
    return game.play_as(game.any(Princess), free_time.calm_the_wilds, ActionChoices("flash"))


def work_on_project(game):
    choices = ActionChoices("flash", clock=game.any(Clock, part_of="").ref)
    return game.play_as(game.any(Princess), free_time.work_on_project, choices)


def reach_out(game):
    princess = game.any(Princess)
    choices = ActionChoices("flash", relation=game.any(Relation, kingdom=princess.kingdom).ref)
    return game.play_as(princess, free_time.reach_out, choices)


def buy_action(game):
    return game.play_as(game.any(Princess), free_time.buy_action)


def grant_actions(game):
    return game.play(free_time.grant_actions, game.any(Princess), game.delta())


def choose_obsession(game):
    return game.play_as(game.any(Princess), free_time.choose_obsession, game.rule("obsession"))


def reflect(game):
    return game.play_as(game.any(Princess), free_time.reflect, game.pick(*TRACKS))


MOVES = [
    train,
    indulge,
    calm_the_wilds,
    work_on_project,
    reach_out,
    buy_action,
    grant_actions,
    choose_obsession,
    reflect,
]
