"""The opening of Free Time, and its everyday activities."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.actions import ATTRIBUTES
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.moves.subjects import change_harm
from kingdoms.queries.kingdoms import groups
from kingdoms.rules.subjects import FED_UP
from play.free_time.moves.budget import (
    her_budget,
    hindrance,
    note,
    roll_without_action,
    spend_action,
    spend_on_chore,
    tell_actions,
)
from play.free_time.moves.dealings import approach, her_relation
from play.free_time.rules import activities as free_time
from play.free_time.rules.activities import IndulgeChoices
from play.models import Affair
from play.progress import moves as marks
from play.progress.queries.evening import current_affair
from play.rolls.moves import wild
from play.rolls.moves.acting import act, plan_roll
from play.rolls.moves.dice import Faces, tell_what_happened, tick_by_roll
from play.rolls.moves.rolls import act_on_clock
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.outcomes import achieved
from princesses.models import Hold, Princess
from princesses.moves import tracks
from princesses.moves.belongings import gain_hold


def open_free_time(move: Move, affair: Affair) -> None:
    for subject, group in groups(move.get(Kingdom, affair.kingdom_id)):
        if subject.harm < FED_UP:
            change_harm(move, move.own(subject), -group.healing.at_least(0))


def change_actions(move: Move, princess: Princess, change: Sum) -> None:
    """What an entry does at once. A loss that a princess cannot cover makes her miss the next affair."""
    if not change.total or current_affair(tracks.home(move, princess)) is None:
        return
    label = ", ".join(reason.label for reason in change)
    note(move, princess, "lost" if change.total < 0 else "gained", label, change.total)
    move.say(tell_actions(princess, change.total), change, about=princess)
    if change.total < 0 and her_budget(move, princess).actions.total < 0:
        move.say(f"{princess.name} has none to give up: she misses the next affair unless she buys one")


@move_kind("buy_action")
def buy_action(move: Move, princess: Princess) -> None:
    tracks.require_holder(move, princess)
    kingdom = tracks.home(move, princess)
    move.object_to(stats.lacks(kingdom, "treasure", free_time.ACTION_PRICE))
    note(move, princess, "bought", "Bought", 1)
    move.say(f"{princess.name} buys another Free Time action", about=princess)
    stats.pay(move, kingdom, "treasure", Sum.of("An extra action", free_time.ACTION_PRICE, "topic/free-time"))


@move_kind("train")
def train(move: Move, princess: Princess, track: str, happened: str = "") -> None:
    attribute = [Condition.of_attribute(track)] if track in ATTRIBUTES else []
    modifiers = spend_on_chore(move, princess, "train", "Train", Condition.TRAIN, *attribute)
    move.say(f"{princess.name} trains {track.capitalize()}", about=princess)
    tell_what_happened(move, happened)
    tracks.mark_xp(move, princess, track, free_time.training_xp(track, modifiers))


@move_kind("indulge")
def indulge(move: Move, princess: Princess, choices: IndulgeChoices, faces: Faces | None = None) -> None:
    plan = plan_roll(move, princess, "indulge", choices)
    spend_action(move, princess, "indulge", "Indulge", objection=hindrance(princess, plan.modifiers))
    roll = roll_without_action(move, princess, "indulge", "indulges", choices, plan, faces)
    stress = princess.stress
    cleared = free_time.indulgence(roll.result.read, stress, plan.modifiers)
    tracks.mark_stress(move, princess, -cleared)
    if free_time.is_obsession(stress, cleared.total):
        move.add(princess, "obsessions_owed", 1)
        move.say(f"That is more than her {stress} Stress: {princess.name} falls into an obsession")


@move_kind("choose_obsession")
def choose_obsession(move: Move, princess: Princess, rule: str) -> None:
    tracks.require_holder(move, princess)
    entry = book_of(move.campaign)[rule]
    kingdom = tracks.home(move, princess)
    costs = Modifiers((Held(entry),)).when(Condition.TAKEN)
    move.object_to(
        "" if princess.obsessions_owed else "She owes no obsession.",
        stats.lacks(kingdom, "treasure", -costs.sum(Target.TREASURE_NOW).total),
        stats.lacks(kingdom, "standing", -costs.sum(Target.STANDING_NOW).total),
    )
    tracks.warn_of_scar(move, princess, tracks.read_sheet(move, princess), costs.sum(Target.STRESS_NOW).total)
    move.add(princess, "obsessions_owed", -1)
    move.say(f"{princess.name}'s obsession: {entry.name}", about=princess, rule=entry.key)
    marks.mark_princess(move, princess, "drama")
    tracks.happen_to(move, princess, costs)


@move_kind("calm_the_wilds")
def calm_the_wilds(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    spend_action(move, princess, "calm", "Calm The Wilds", choices.action)
    doing = f"calms the wilds with {choices.action.capitalize()}"
    roll, _ = act(move, princess, "calm", doing, choices, faces)
    kingdom = tracks.home(move, princess)
    before = kingdom.chaos
    stats.change_chaos(move, kingdom, free_time.calming(roll.result.outcome, roll.effect or 0))
    marks.mark(move, kingdom, "calms")
    wild.calm(move, princess, kingdom, before)


@move_kind("work_on_project")
def work_on_project(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    spend_action(move, princess, "project", "Project work", choices.action)
    if not choices.clock:
        raise Refused("Choose the project's clock.", "clock")
    doing = f"works on a project with {choices.action.capitalize()}"
    act_on_clock(move, princess, "project", doing, choices, faces)


@move_kind("reach_out")
def reach_out(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    relation = her_relation(move, princess, choices.relation)
    roll, plan = approach(move, princess, "reach-out", f"reaches out to {relation}", choices, faces)
    tick_by_roll(move, move.own(relation.clock), roll, plan.modifiers.sum(Target.TICKS))


@move_kind("investigate")
def investigate(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    spend_action(move, princess, "investigate", "Investigate", choices.action)
    if not choices.goal:
        raise Refused("Name what she looks into.", "goal")
    move.require_room(Hold)
    if princess.holds.filter(name=choices.goal, count__gt=limits.COUNTER - free_time.MOST_HOLD).exists():
        raise Refused(f"She can have at most {limits.COUNTER} hold on one thing.", "goal")
    doing = f"investigates with {choices.action.capitalize()}"
    roll, _ = act(move, princess, "investigate", doing, choices, faces)
    hold = min(free_time.MOST_HOLD, achieved(roll.result.outcome, roll.effect or 0))
    if hold:
        gain_hold(move, princess, choices.goal, hold)
    else:
        move.say("She gains no hold")


@move_kind("do_something_else")
def do_something_else(
    move: Move, princess: Princess, text: str, action: str = "", happened: str = ""
) -> None:
    spend_on_chore(move, princess, "other", text, action=action)
    move.say(f"{princess.name} spends a Free Time action: {text}", about=princess)
    tell_what_happened(move, happened)
