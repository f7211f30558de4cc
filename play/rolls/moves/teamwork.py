"""Set Up and group actions."""

from typing import Any

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from dice.service import Outcome
from play.models import Aid, GroupAction, GroupPart
from play.rolls.moves.acting import act
from play.rolls.moves.dice import Faces, named, tick_by_roll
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
    group = move.create(GroupAction, leader=leader, **terms)
    for princess in party:
        move.create(GroupPart, group=group, princess=princess)
    goal = f": “{group.goal}”" if group.goal else ""
    followers = ", ".join(each.name for each in party[1:])
    move.say(f"{leader.name} leads {followers} in a group action{goal}", about=leader)


@move_kind("roll_in_group")
def roll_in_group(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    group = named(move, GroupAction, choices.answers)
    part = group.parts.filter(princess=princess, roll=None).first()
    if part is None or not group.is_open:
        raise Refused("She has rolled already, or the group action is over.")
    doing = f"rolls {choices.action.capitalize()} for the group"
    roll, _ = act(move, princess, "group", doing, choices, faces)
    move.set(move.own(part), roll=roll)
    if not group.parts.filter(roll=None).exists():
        _resolve(move, group)


def _resolve(move: Move, group: GroupAction) -> None:
    move.set(group, is_open=False)
    leader = move.get(Princess, group.leader_id)
    made = [part.roll for part in group.parts.select_related("roll") if part.roll]
    if not made:
        move.say(f"{leader.name}'s group action is called off")
        return
    # The outcomes are listed from worst to best. Effect breaks a tie.
    best = max(made, key=lambda roll: (list(Outcome).index(roll.result.outcome), roll.effect))
    move.say(f"The group's result: {best.result.outcome.capitalize()}", about=leader)
    outcomes = [roll.result.outcome for roll in made]
    tracks.mark_stress(move, leader, group_stress(outcomes, tracks.read_sheet(move, leader).modifiers))
    clock = move.find(Clock, group.clock_id)
    if clock:
        tick_by_roll(move, clock, best)


@move_kind("finish_group")
def finish_group(move: Move, group: GroupAction) -> None:
    """With those who have rolled so far."""
    tracks.require_holder(move, move.get(Princess, group.leader_id))
    if group.is_open:
        _resolve(move, group)
