"""The GM's way through the phases after an affair."""

from typing import Any

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.lines import Dice
from campaigns.rules.sums import Sum, signed
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.aftermath import queries
from play.aftermath.moves import owing, troubles
from play.aftermath.rules import (
    BEFORE_COMPLICATIONS,
    INPUTS,
    PHASES,
    STEPPER,
    STEPS,
    phases_passed,
    step_after,
)
from play.free_time.moves import discussions
from play.free_time.moves.activities import open_free_time
from play.free_time.queries.discussions import open_discussion
from play.models import Affair, AppliedStep, Prop
from play.progress.moves import change_phase, mark, own_game_session
from play.progress.queries.evening import current_affair
from play.rolls.moves.dice import Faces, throw
from play.rolls.moves.scene import own_scene


def _open_free_time(move: Move, affair: Affair) -> None:
    if not affair.free_time_opened:
        move.set(affair, free_time_opened=True)
        open_free_time(move, affair)


def enter(move: Move, affair: Affair, kingdom: Kingdom, step: str) -> None:
    for passed in phases_passed(affair.step, step):
        owing.leave_behind(move, affair, kingdom, passed)
    move.set(affair, step=step)
    if step == "free-time":
        _open_free_time(move, affair)
    if step == "winding-down":
        discussions.open_first(move, kingdom)


def arrive(move: Move, affair: Affair, step: str) -> None:
    """Go on to this step, or to the first after it that has something to do."""
    kingdom = move.get(Kingdom, affair.kingdom_id)
    settled = queries.settled_steps(affair)
    while step in settled or queries.is_empty(affair, kingdom, step):
        step = step_after(step)
    enter(move, affair, kingdom, step)


@move_kind("go_to_step")
def go_to_step(move: Move, kingdom: Kingdom, step: str) -> None:
    """Anywhere on the stepper. `play` is wherever the affair stands, and `done` is between affairs."""
    move.require_gm()
    affair = current_affair(kingdom)
    if step in PHASES:
        if affair is None:
            raise Refused("That comes after an affair.")
        if affair.step == "affair":
            raise Refused("That comes after an affair. End the affair first.")
    phase = step if step in ("stage", "advancement") else "play"
    change_phase(move, kingdom, phase)
    if affair is not None and affair.step != "affair":
        if step in PHASES:
            enter(move, move.own(affair), kingdom, step)
        elif step in ("affair", "done"):
            # An affair that has ended is not reopened: both lead to the time between affairs.
            enter(move, move.own(affair), kingdom, "done")
    if move.changes:
        label = STEPS[step] if step in PHASES else STEPPER.get(step, "play")
        move.say(f"On to {label}", headline=True)


def require_unapplied(move: Move, affair: Affair, step: str) -> None:
    if affair.step in ("prepared", "affair"):
        raise Refused("End the affair first.")
    move.rely_on(affair, "ended_in")
    if affair.applied.filter(step=step).exists():
        raise Refused(f"{STEPS[step]} is applied already. Undo that to change it.")


def _who_knows(affair: Affair, step: str) -> str:
    return GMS if step == "complications" and affair.complication_is_secret else EVERYONE


def _pass_on_to_guests(move: Move, affair: Affair, before: dict[str, Any]) -> None:
    """A shared aftermath follows the affair's outcome, until it is paid or the GM gives it another."""
    for share in move.all(affair.shares.exclude(applied__step="rewards")):
        for name in ("succeeded", "threat_tier"):
            if name in before and getattr(share, name) == before[name]:
                move.set(share, **{name: getattr(affair, name)})


@move_kind("adjust_step")
def adjust_step(move: Move, affair: Affair, step: str, edits: Edits) -> None:
    move.require_gm()
    require_unapplied(move, affair, step)
    # The form of Chaos Grows edits the scene's tallies along with the affair's own fields.
    own = {name: value for name, value in edits.values.items() if name not in owing.SCENE_TALLIES}
    tallies = {name: edits.values[name] for name in owing.SCENE_TALLIES if name in edits.values}
    before = revise(move, affair, Edits(own, edits.versions))
    changes = [describe(affair, before)]
    _pass_on_to_guests(move, affair, before)
    if tallies:
        kingdom = move.get(Kingdom, affair.kingdom_id)
        scene = own_scene(move, kingdom)
        before = revise(move, scene, Edits(tallies, edits.versions))
        changes.append(describe(scene, before))
        if "surges" in before:
            # Elementals & Monsters counts them too.
            mark(move, kingdom, "surges", scene.surges - before["surges"])
    if move.changes:
        if step in phases_passed("rewards", affair.step):
            # It may have had nothing in it when the table passed it.
            owing.leave_behind(move, affair, move.get(Kingdom, affair.kingdom_id), step)
        said = ", ".join(filter(None, changes)) or "nothing"
        move.say(f"{STEPS[step]} is adjusted: {said}", to=_who_knows(affair, step), about=affair)


@move_kind("roll_complication")
def roll_complication(
    move: Move,
    affair: Affair,
    adds_chaos: bool = False,
    is_secret: bool = False,
    is_later: bool = False,
    faces: Faces | None = None,
) -> None:
    move.require_gm()
    require_unapplied(move, affair, "complications")
    die = throw(move, 1, faces).read
    move.set(
        affair,
        complication_die=die,
        complication_shift=0,
        complication_adds_chaos=adds_chaos,
        complication_is_secret=is_secret,
        complication_is_later=is_later,
    )
    dice = Dice(faces=[die], counted=[0], typed=faces is not None)
    move.say("The complication die", dice=dice, to=_who_knows(affair, "complications"))


@move_kind("shift_complication")
def shift_complication(move: Move, affair: Affair, delta: int) -> None:
    require_unapplied(move, affair, "complications")
    move.rely_on(affair, "complication_die")
    most = kingdom_modifiers(move.get(Kingdom, affair.kingdom_id)).sum(Target.COMPLICATION_SHIFT)
    if not move.add(affair, "complication_shift", delta, -most.total, most.total):
        raise Refused("The roll cannot be shifted any further that way.")
    move.say(f"The complication roll is shifted by {signed(affair.complication_shift)}")


@move_kind("apply_step")
def apply_step(move: Move, affair: Affair, step: str) -> None:
    move.require_gm()
    require_unapplied(move, affair, step)
    kingdom = move.get(Kingdom, affair.kingdom_id)
    if affair.game_session != move.campaign.game_session:
        # Settle whether this game session has a Stage, before the step changes Chaos.
        own_game_session(move, kingdom)
    move.say(f"{STEPS[step]} is applied", about=affair)
    if step == "winding-down":
        _wind_down(move, affair, kingdom)
    pay_step(move, affair, kingdom, step)
    if affair.step == step:
        arrive(move, affair, step_after(step))


def _wind_down(move: Move, affair: Affair, kingdom: Kingdom) -> None:
    if open_discussion(kingdom):
        discussions.finish_open(move, kingdom)
    elif affair.step != "winding-down":
        # The table passed the step, so its discussion is still to be held.
        discussions.open_first(move, kingdom)


def pay_step(move: Move, affair: Affair, kingdom: Kingdom, step: str) -> None:
    sums = queries.proposal(affair, kingdom, step)
    move.rely_on(affair, *INPUTS[step])
    move.create(
        AppliedStep, affair=affair, step=step, sums=queries.stored(sums), audience=_who_knows(affair, step)
    )
    owing.strike_off(move, affair, step)
    if step == "rewards":
        for reward in affair.props.filter(kind=Prop.Kind.REWARD, audience=EVERYONE):
            move.rely_on(reward, "audience")
    elif step == "chaos":
        owing.clear_scene_tallies(move, kingdom)
    elif step == "complications":
        _apply_complication(move, affair, kingdom, sums)
    elif step == "free-time":
        _open_free_time(move, affair)
    # The proposal already holds Standing's boons.
    stats.shift(move, kingdom, "standing", sums.get("Standing", Sum()))
    stats.change_treasure(move, kingdom, sums.get("Treasure", Sum()))
    stats.change_chaos(move, kingdom, sums.get("Chaos", Sum()))


def _apply_complication(move: Move, affair: Affair, kingdom: Kingdom, sums: queries.Sums) -> None:
    row = queries.complication_for(kingdom, sums)
    if row is None:
        raise Refused("Roll the complication first, or skip this step.")
    troubles.add_complication(
        move,
        kingdom,
        row,
        sums["Complication"],
        audience=_who_knows(affair, "complications"),
        is_later=affair.complication_is_later,
    )
    troubles.bring_the_game_sessions_complications(move, kingdom)


@move_kind("apply_three")
def apply_three(
    move: Move, affair: Affair, adds_chaos: bool, is_secret: bool, is_later: bool, faces: Faces | None = None
) -> None:
    """Rewards Earned, Chaos Grows and Complications in one go. It stops at a roll that players can shift."""
    move.require_gm()
    require_unapplied(move, affair, "complications")
    for step in queries.unapplied_before_complications(affair):
        apply_step(move, affair, step)
    roll_complication(move, affair, adds_chaos, is_secret, is_later, faces)
    kingdom = move.get(Kingdom, affair.kingdom_id)
    if not queries.players_can_shift(kingdom):
        apply_step(move, affair, "complications")
        return
    move.say("The players can shift the roll before it is applied")
    if affair.step in BEFORE_COMPLICATIONS:
        arrive(move, affair, "complications")
