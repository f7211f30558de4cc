from campaigns.models import Clock
from campaigns.moves.clocks import start_clock
from catalogue.rules.actions import TRACKS
from factions.models import Relation
from kingdoms.models import Kingdom, Subject
from play.free_time.moves import activities as free_time
from play.free_time.moves import budget, care, discussions
from play.free_time.moves import dealings as deals
from play.free_time.rules.activities import (
    BorrowChoices,
    IndulgeChoices,
    SubmissionChoices,
    SwayChoices,
    TreatmentChoices,
)
from play.models import Discussion, Report
from play.rolls.rules.choices import ActionChoices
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


def _envoy(game):
    relation = game.any(Relation, faction__kind="faction")
    return game.any(Princess, kingdom=relation.kingdom), relation.ref


def sway(game):
    princess, relation = _envoy(game)

    def lobby(move, princess):
        matter = start_clock(move, "A new tax", 6, Clock.Kind.BIG_PICTURE)
        deals.sway(move, princess, SwayChoices("flash", effect=5, relation=relation, clock=matter.ref))

    return game.play(lobby, princess)


def ask_for_support(game):
    princess, relation = _envoy(game)
    return game.play_as(princess, deals.ask_for_support, ActionChoices("foxy", relation=relation))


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
    princess, relation = _envoy(game)

    def finish_and_submit(move, princess):
        report = move.create(Report, kingdom_id=princess.kingdom_id, name="On moths", ticks=game.pick(4, 12))
        deals.submit_report(move, princess, SubmissionChoices(report.ref, relation))

    return game.play(finish_and_submit, princess)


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
    harm, remedy = game.pick((2, care.nurse_subjects), (4, care.petition_for_subjects))

    def suffer_and_mend(move, princess):
        miners = move.create(Subject, kingdom_id=princess.kingdom_id, name="Miners", trait="wit", harm=harm)
        remedy(move, princess, miners)

    return game.play(suffer_and_mend, game.any(Princess))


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
