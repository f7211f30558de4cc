"""What the table leaves behind stays owed, until a GM applies it or waives it."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from kingdoms.models import Kingdom
from play.aftermath import queries
from play.aftermath.rules import INPUTS, OWED_STEPS, UNSPENT_ACTIONS
from play.free_time.moves.budget import note, tell_actions
from play.free_time.queries.budgets import party_budgets
from play.models import Affair, FreeTimeLine, OwedStep
from play.progress.queries.evening import current_affair
from play.rolls.moves.scene import own_scene
from play.rolls.queries.plans import scene_of
from princesses.models import Princess

# The scene's fields that Chaos Grows counts.
SCENE_TALLIES = ("wild_dice", "surges")


def _holds_something(affair: Affair, kingdom: Kingdom, step: str) -> bool:
    if step == "free-time":
        # Its actions can still be spent, so only its closing effects can be missed.
        return bool(queries.proposal(affair, kingdom, step))
    return not queries.is_empty(affair, kingdom, step)


def leave_behind(move: Move, affair: Affair, kingdom: Kingdom, step: str) -> None:
    dealt_with = affair.applied.filter(step=step).first() or affair.owed.filter(step=step).first()
    if dealt_with:
        move.rely_on(dealt_with)
    elif _holds_something(affair, kingdom, step):
        move.create(OwedStep, affair=affair, step=step)
    else:
        move.rely_on(affair, *INPUTS[step])


def strike_off(move: Move, affair: Affair, step: str) -> None:
    for row in move.all(affair.owed.filter(step=step)):
        move.delete(row)


def clear_scene_tallies(move: Move, kingdom: Kingdom) -> None:
    if scene_of(kingdom.pk).pk:
        scene = own_scene(move, kingdom)
        for name in SCENE_TALLIES:
            move.add(scene, name, -getattr(scene, name))


def set_unspent_actions_aside(move: Move, affair: Affair, kingdom: Kingdom) -> None:
    """They are counted now, since a war or a new ability would change her allowance later."""
    for budget in party_budgets(kingdom):
        for left, is_gift in ((budget.actions.total, False), (budget.gift.total, True)):
            if left > 0:
                move.create(
                    FreeTimeLine,
                    affair=affair,
                    princess=budget.princess,
                    kind=queries.UNSPENT_LINE,
                    label="Unspent",
                    actions=-left,
                    is_gift=is_gift,
                )
    if queries.unspent_lines(affair):
        move.create(OwedStep, affair=affair, step=UNSPENT_ACTIONS)


def _require_owed(move: Move, affair: Affair, step: str) -> OwedStep:
    move.require_gm()
    row = affair.owed.filter(step=step, is_waived=False).first()
    if row is None or affair.applied.filter(step=step).exists():
        raise Refused(f"{OWED_STEPS[step]} is not owed.")
    return move.own(row)


@move_kind("carry_actions_over")
def carry_actions_over(move: Move, affair: Affair) -> None:
    move.delete(_require_owed(move, affair, UNSPENT_ACTIONS))
    move.say(f"The Free Time left after {affair.name} is carried over", about=affair)
    label = f"Left from {affair.name}"
    for line in queries.unspent_lines(affair):
        princess = move.get(Princess, line.princess_id)
        note(move, princess, "carried", label, -line.actions, is_gift=line.is_gift)
        move.say(tell_actions(princess, -line.actions), about=princess)


@move_kind("waive_step")
def waive_step(move: Move, affair: Affair, step: str) -> None:
    move.set(_require_owed(move, affair, step), is_waived=True)
    move.say(f"{OWED_STEPS[step]} is waived, after {affair.name}", about=affair)
    kingdom = move.get(Kingdom, affair.kingdom_id)
    # Once another affair has begun, the scene's tallies hold its wild magic too.
    if step == "chaos" and affair == current_affair(kingdom):
        clear_scene_tallies(move, kingdom)
