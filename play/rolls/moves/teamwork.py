"""Set Up and group actions."""

from typing import Any

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.rules.sums import Sum
from catalogue.rules.actions import ATTRIBUTE_OF
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from dice.service import Outcome
from play.models import Aid, GroupAction, GroupPart, Roll
from play.rolls.moves.acting import act
from play.rolls.moves.dice import Faces, named, shown_dice, tell_other_terms, tick_by_roll
from play.rolls.queries.terms import scene_around
from play.rolls.rules import groups, meanings
from play.rolls.rules.actions import push_to_help
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.outcomes import has_failed
from play.rolls.rules.rolls import Boost
from play.rolls.rules.teamwork import group_stress
from princesses.models import Princess, Trait
from princesses.moves import tracks


def set_up_objection(princess: Princess) -> str:
    if Aid.objects.filter(princess=princess, kind=Aid.Kind.SET_UP).exists():
        return f"{princess.name}'s next roll is Set Up already, and a roll takes one."
    return ""


def give_set_up(move: Move, princess: Princess, boost: Boost) -> None:
    for earlier in move.all(Aid.objects.filter(princess=princess, kind=Aid.Kind.SET_UP)):
        move.delete(earlier)
    move.create(
        Aid,
        kind=Aid.Kind.SET_UP,
        princess=princess,
        author=move.actor,
        text=boost.label,
        dice=boost.dice,
        effect=boost.effect,
        position=boost.position,
    )
    move.say(f"{princess.name}'s next roll is Set Up", about=princess)


@move_kind("set_up")
def set_up(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    friend = named(move, Princess, choices.target, "target")
    if friend is princess:
        modifiers = tracks.read_sheet(move, princess).modifiers.when(Condition.of_action(choices.action))
        if not modifiers.grants(Target.SET_UP_SELF):
            move.object_to("Nothing lets her Set Up her own roll with that Action.")
    move.object_to(set_up_objection(friend))
    doing = f"Sets Up {friend.name} with {choices.action.capitalize()}"
    roll, _ = act(move, princess, "set-up", doing, choices, faces)
    if not has_failed(roll.result.outcome):
        give_set_up(move, friend, Boost(f"{princess.name}'s Set Up", effect=1))


@move_kind("sacrifice_fairy")
def sacrifice_fairy(move: Move, fairy: Trait) -> None:
    princess = move.get(Princess, fairy.princess_id)
    tracks.require_holder(move, princess)
    if fairy.rule != "companion/fairy" or fairy.is_gem:
        raise Refused("Only a fairy who is not a gem can do that.")
    move.object_to(set_up_objection(princess))
    move.set(fairy, is_gem=True)
    move.say(f"{princess.name}'s fairy gives her all, and turns into a gem", about=princess)
    give_set_up(move, princess, Boost("Her fairy's Set Up", effect=1))


@move_kind("lead_group")
def lead_group(move: Move, leader: Princess, others: list[Princess], **terms: Any) -> None:
    tracks.require_holder(move, leader)
    move.require_room(GroupAction, is_open=True)
    party = [leader, *(move.get(Princess, each.pk) for each in others if each != leader)]
    sheet = tracks.read_sheet(move, leader)
    worst = group_stress([Outcome.FAILURE] * len(party), sheet.modifiers)
    tracks.warn_of_scar(move, leader, sheet, worst.total, certain=False)
    group = move.create(GroupAction, leader=leader, accepts_scar=sheet.would_scar(worst.total), **terms)
    for princess in party:
        move.create(GroupPart, group=group, princess=princess)
    goal = f": “{group.goal}”" if group.goal else ""
    followers = ", ".join(each.name for each in party[1:])
    move.say(f"{leader.name} leads {followers} in a group action{goal}", about=leader)
    tell_other_terms(move, group.terms, scene_around(leader))


@move_kind("roll_in_group")
def roll_in_group(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    group = named(move, GroupAction, choices.answers)
    part = group.parts.filter(princess=princess, roll=None).first()
    if part is None or not group.is_open:
        raise Refused("She has rolled already, or the group action is over.")
    move.rely_on(group, "is_open")
    sheet = tracks.read_sheet(move, princess)
    doing = f"rolls {choices.action.capitalize()} for the group"
    roll, plan = act(move, princess, "group", doing, choices, faces, xp=groups.xp_at_once)
    move.set(move.own(part), roll=roll)
    # The leader's plan holds the most that the group can cost her, so `act` has warned her of it.
    if princess.pk == group.leader_id and sheet.would_scar(plan.known_stress(sheet.spark) + plan.most_stress):
        move.set(group, accepts_scar=True)
    if not group.parts.filter(roll=None).exists():
        # The result has its own entry, so that undoing one roll leaves the others standing.
        move.then(settle_group, group)


def _rolls_of(move: Move, group: GroupAction) -> list[Roll]:
    return move.all(part.roll for part in group.parts.select_related("roll") if part.roll)


def _leaders_stress(move: Move, leader: Princess, made: list[Roll]) -> Sum:
    sheet = tracks.read_sheet(move, leader)
    stress = group_stress([roll.result.outcome for roll in made], sheet.modifiers)
    # The Push for her own roll pays for leading too.
    if not any(roll.princess_id == leader.pk for roll in made):
        stress += push_to_help(sheet)
    return stress


def _resolve(move: Move, group: GroupAction, leader: Princess, made: list[Roll]) -> None:
    move.set(group, is_open=False)
    if not made:
        move.say(f"{leader.name}'s group action is called off")
        return
    # Effect breaks a tie.
    best = max(made, key=lambda roll: (groups.rank(roll.result.outcome), roll.effect))
    result = best.result.outcome
    dice = shown_dice(best.result, best.typed, meanings.of_the_group(result, best.effect or 0))
    dice["why"] = f"{move.get(Princess, best.princess_id).name}'s roll is the best"
    move.say(f"The group's result: {result.capitalize()}", about=leader, dice=dice)
    tracks.mark_stress(move, leader, _leaders_stress(move, leader, made))
    for roll in made:
        move.rely_on(roll, "pool", "faces", "position", "effect")
        xp = groups.xp_with_the_result(roll.position, roll.result.outcome, result)
        tracks.mark_xp(move, move.get(Princess, roll.princess_id), ATTRIBUTE_OF[roll.choices["action"]], xp)
    clock = move.find(Clock, group.clock_id)
    if clock:
        tick_by_roll(move, clock, best)


@move_kind("settle_group")
def settle_group(move: Move, group: GroupAction) -> None:
    """After the last roll. A scar that the leader was never warned of waits for her to finish it herself."""
    leader = move.get(Princess, group.leader_id)
    made = _rolls_of(move, group)
    scars = tracks.read_sheet(move, leader).would_scar(_leaders_stress(move, leader, made).total)
    if group.accepts_scar or not scars:
        _resolve(move, group, leader, made)


@move_kind("finish_group")
def finish_group(move: Move, group: GroupAction) -> None:
    """With those who have rolled so far."""
    leader = move.get(Princess, group.leader_id)
    tracks.require_holder(move, leader)
    if not group.is_open:
        return
    made = _rolls_of(move, group)
    if made and not group.accepts_scar:
        stress = _leaders_stress(move, leader, made)
        tracks.warn_of_scar(move, leader, tracks.read_sheet(move, leader), stress.total)
    _resolve(move, group, leader, made)
