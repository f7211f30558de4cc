"""Spending Free Time actions, and the ways to come by more."""

from typing import Any

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import counted
from catalogue.rules.actions import ATTRIBUTE_OF
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from play.free_time.queries.budgets import Budget, budget_in
from play.free_time.rules.activities import GIFT_ATTRIBUTE
from play.models import Affair, FreeTimeLine, Roll
from play.progress.queries.evening import current_affair
from play.rolls.moves.acting import follow_through, pay_for
from play.rolls.moves.dice import Faces, make_roll
from play.rolls.registry import KINDS
from play.rolls.rules.outcomes import outcome_conditions
from play.rolls.rules.rolls import Plan
from princesses.models import Princess
from princesses.moves import tracks


def her_affair(move: Move, princess: Princess) -> Affair:
    affair = current_affair(tracks.home(move, princess))
    if affair is None:
        raise Refused("Free Time comes after an affair.")
    # Not on its step: actions can be spent at any step from the affair's end until the next one begins.
    move.rely_on(affair, "ended_in", "free_time_closed")
    return move.own(affair)


def her_budget(move: Move, princess: Princess) -> Budget:
    return budget_in(her_affair(move, princess), princess, tracks.home(move, princess))


def note(move: Move, princess: Princess, kind: str, label: str, actions: int, **more: Any) -> None:
    """Add a line to a princess's budget: actions gained or, if negative, spent."""
    if actions > 0 and (overspent := her_budget(move, princess).overspent):
        # Her allowance has shrunk since she spent it, as when a war begins.
        _add_line(move, princess, "allowed", "Spent while she had more", overspent)
    _add_line(move, princess, kind, label, actions, **more)


def _add_line(move: Move, princess: Princess, kind: str, label: str, actions: int, **more: Any) -> None:
    move.create(
        FreeTimeLine,
        affair=her_affair(move, princess),
        princess=princess,
        kind=kind,
        label=label[: limits.NAME],
        actions=actions,
        **more,
    )


def spend_action(
    move: Move, princess: Princess, kind: str, label: str, action: str = "", objection: str = ""
) -> None:
    """`action` is the Action that the princess does it with. A gift goes first, since it buys less."""
    tracks.require_holder(move, princess)
    budget = her_budget(move, princess)
    is_gift = budget.gift.total > 0 and ATTRIBUTE_OF.get(action) == GIFT_ATTRIBUTE
    if is_gift or budget.actions.total > 0:
        lack = ""
    elif budget.gift.total > 0:
        lack = f"{princess.name}'s last action is only for something done with an Insight Action."
    else:
        lack = f"{princess.name} has no Free Time action left. Another costs 1 Treasure."
    move.object_to(lack, objection)
    if lack:
        # What the GM allows is not a debt, to be paid out of the next action that she comes by.
        note(move, princess, "allowed", "Allowed by the GM", 1)
    note(move, princess, kind, label, -1, is_gift=is_gift)


def hindrance(princess: Princess, modifiers: Modifiers) -> str:
    """Any objection to an activity that is no roll of an Action. `act` makes the same checks itself."""
    return f"{princess.name} has retired." if princess.retirement else modifiers.objection()


def hindrance_to_roll(move: Move, princess: Princess, kind: str) -> str:
    """For a roll whose plan holds none of the princess's own modifiers."""
    modifiers = tracks.read_sheet(move, princess).modifiers
    return hindrance(princess, modifiers.when(*KINDS[kind].conditions))


def spend_on_chore(
    move: Move, princess: Princess, kind: str, label: str, *conditions: Condition, action: str = ""
) -> Modifiers:
    """Spend an action on something with no roll, and return what modifies it."""
    modifiers = tracks.read_sheet(move, princess).modifiers.when(Condition.FREE_TIME, *conditions)
    spend_action(move, princess, kind, label, action, hindrance(princess, modifiers))
    return modifiers


def roll_without_action(
    move: Move, princess: Princess, kind: str, doing: str, choices: Any, plan: Plan, faces: Faces | None
) -> Roll:
    """A princess's roll that uses no Action, with what her entries cost and do on it."""
    tracks.warn_of_scar(move, princess, tracks.read_sheet(move, princess), plan.known_stress(princess.spark))
    roll = make_roll(move, kind, f"{princess.name} {doing}", princess, choices, plan, faces)
    pay_for(move, princess, plan)
    follow_through(move, princess, plan.modifiers, *outcome_conditions(roll.result.outcome))
    return roll


def tell_actions(princess: Princess, delta: int) -> str:
    verb = "gains" if delta > 0 else "loses"
    return f"{princess.name} {verb} {counted(abs(delta), 'Free Time action')}"


@move_kind("grant_actions")
def grant_actions(move: Move, princess: Princess, delta: int) -> None:
    move.require_gm()
    if delta:
        note(move, princess, "granted", "By the GM", delta)
        move.say(tell_actions(princess, delta), about=princess)


@move_kind("make_up_for_absence")
def make_up_for_absence(move: Move, princess: Princess) -> None:
    move.require_gm()
    if not her_budget(move, princess).can_make_up_for_absence:
        raise Refused(f"{princess.name} is owed no action for missing the affair.")
    note(move, princess, "absent", "She missed the affair", 1)
    move.say(f"{tell_actions(princess, 1)} for missing the affair", about=princess)


@move_kind("give_action")
def give_action(move: Move, princess: Princess, friend: Princess) -> None:
    tracks.require_holder(move, princess)
    if friend.kingdom_id != princess.kingdom_id:
        raise Refused(f"{friend.name} spends her Free Time in another kingdom.", "friend")
    objections = []
    if not her_budget(move, princess).gifts_to_give:
        objections.append(f"{princess.name} has no action to hand out.")
    if "gift" in her_budget(move, friend).kinds:
        objections.append(f"{friend.name} has had her extra action.")
    move.object_to(*objections)
    label = f"From {princess.name}, for an Insight Action"
    note(move, friend, "gift", label, 1, is_gift=True, giver=princess)
    move.say(f"{princess.name} gives {friend.name} a Free Time action, for an Insight Action", about=friend)


@move_kind("sit_out")
def sit_out(move: Move, princess: Princess) -> None:
    """The princess keeps the action that she lost, and misses the next affair instead."""
    tracks.require_holder(move, princess)
    if not her_budget(move, princess).can_sit_out:
        raise Refused(f"{princess.name} has lost no action that she could win back.")
    note(move, princess, "sits-out", "She misses the next affair instead", 1)
    move.say(f"{princess.name} keeps her action, and will miss the next affair", about=princess)
