from campaigns.models import Clock
from catalogue.rules.actions import TRACKS
from factions.models import Relation
from kingdoms.models import Kingdom, Subject
from play.models import Discussion, Report
from play.moves import discussions, free_time
from play.moves import free_time_budget as budget
from play.moves import free_time_care as care
from play.moves import free_time_dealings as deals
from play.rules.choices import ActionChoices
from play.rules.free_time import (
    BorrowChoices,
    IndulgeChoices,
    SubmissionChoices,
    SwayChoices,
    TreatmentChoices,
)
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
    return game.play(budget.grant_actions, game.any(Princess), game.delta())


def choose_obsession(game):
    return game.play_as(game.any(Princess), free_time.choose_obsession, game.rule("obsession"))


def reflect(game):
    return game.play_as(game.any(Princess), discussions.reflect, game.pick(*TRACKS))


def sway(game):
    choices = SwayChoices(
        "flash",
        effect=3,
        relation=game.any(Relation).ref,
        clock=game.any(Clock, kind=Clock.Kind.BIG_PICTURE).ref,
    )
    return game.play_as(game.any(Princess), deals.sway, choices)


def ask_for_support(game):
    return game.play_as(
        game.any(Princess), deals.ask_for_support, ActionChoices("foxy", relation=game.any(Relation).ref)
    )


def borrow(game):
    return game.play_as(
        game.any(Princess), deals.borrow, BorrowChoices("A lantern", treasure=game.pick(0, 2))
    )


def write_report(game):
    target = game.pick("", *Report.objects.filter(campaign=game.campaign).values_list("ref", flat=True))
    return game.play_as(
        game.any(Princess), deals.write_report, ActionChoices("flash", effect=4, target=target)
    )


def submit_report(game):
    return game.play_as(
        game.any(Princess),
        deals.submit_report,
        SubmissionChoices(game.any(Report).ref, game.any(Relation).ref),
    )


def investigate(game):
    return game.play_as(game.any(Princess), free_time.investigate, ActionChoices("flash", goal="The lair"))


def recover(game):
    return game.play_as(game.any(Princess), care.recover, ActionChoices("flash"))


def be_treated(game):
    return game.play_as(game.any(Princess), care.be_treated, TreatmentChoices(game.any(Princess).ref))


def do_a_chore(game):
    return game.play_as(
        game.any(Princess), game.pick(care.take_a_break, care.replace_weapon, care.tend_shields)
    )


def see_to_subjects(game):
    return game.play_as(
        game.any(Princess), game.pick(care.nurse_subjects, care.petition_for_subjects), game.any(Subject)
    )


def give_action(game):
    return game.play_as(game.any(Princess), budget.give_action, game.any(Princess))


def start_discussion(game):
    return game.play(discussions.start_discussion, game.any(Kingdom))


def steer_discussion(game):
    return game.play(game.pick(discussions.change_prompt, discussions.reveal), game.any(Discussion))


MOVES = [
    sway,
    ask_for_support,
    borrow,
    write_report,
    submit_report,
    investigate,
    recover,
    be_treated,
    do_a_chore,
    see_to_subjects,
    give_action,
    start_discussion,
    steer_discussion,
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
