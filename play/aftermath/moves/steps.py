"""The GM's way through the phases after an affair."""

from typing import Any

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.lines import Dice
from campaigns.rules.sums import Sum, signed
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.aftermath import queries
from play.aftermath.moves import troubles
from play.aftermath.rules import STEPPER, STEPS, step_after
from play.free_time.moves import discussions
from play.free_time.moves.activities import open_free_time
from play.models import Affair, AppliedStep, Prop
from play.progress.moves import mark, own_game_session
from play.progress.queries.evening import current_affair, marks
from play.rolls.moves.dice import Faces, throw
from play.rolls.moves.scene import own_scene
from play.rolls.queries.plans import realm_modifiers, scene_of
from princesses.queries import active

_SCENE_TALLIES = ("wild_dice", "surges")
# The affair's fields that each step's sums are made from.
_INPUTS = {
    "rewards": ("succeeded", "threat_tier", "standing_adjustment", "treasure_found", "valuables_sold"),
    "chaos": ("wilds", "chaos_adjustment"),
    "complications": (
        "complication_die",
        "complication_adds_chaos",
        "complication_is_secret",
        "complication_is_later",
        "complication_shift",
        "complication_adjustment",
    ),
    "free-time": ("closing_chaos_adjustment",),
    "winding-down": (),
}


def _is_empty(affair: Affair, kingdom: Kingdom, step: str) -> bool:
    if step == "rewards":
        sums = queries.proposal(affair, kingdom, step)
        return not any(reason.amount for each in sums.values() for reason in each)
    if step in ("free-time", "winding-down"):
        return not active(kingdom).exists() and not queries.proposal(affair, kingdom, step)
    return False


def _enter(move: Move, affair: Affair, kingdom: Kingdom, step: str) -> None:
    move.set(affair, step=step)
    if step == "free-time" and not affair.free_time_opened:
        move.set(affair, free_time_opened=True)
        open_free_time(move, affair)
    if step == "winding-down":
        discussions.open_first(move, kingdom)


def arrive(move: Move, affair: Affair, step: str) -> None:
    """Go on to this step, or to the first after it that has something to do."""
    kingdom = move.get(Kingdom, affair.kingdom_id)
    applied = {each.step for each in affair.applied.all()}
    while step in applied or _is_empty(affair, kingdom, step):
        step = step_after(step)
    _enter(move, affair, kingdom, step)


@move_kind("go_to_step")
def go_to_step(move: Move, kingdom: Kingdom, step: str) -> None:
    """Anywhere on the stepper. `play` is wherever the affair stands, and `done` is between affairs."""
    move.require_gm()
    affair = current_affair(kingdom)
    if step in queries.PHASES:
        if affair is None:
            raise Refused("That comes after an affair.")
        if affair.step == "affair":
            raise Refused("That comes after an affair. End the affair first.")
    phase = step if step in ("stage", "advancement") else "play"
    move.set(own_game_session(move, kingdom), phase=phase)
    if affair is not None and affair.step != "affair":
        if step in queries.PHASES:
            _enter(move, move.own(affair), kingdom, step)
        elif step in ("affair", "done"):
            # An affair that has ended is not reopened: both lead to the time between affairs.
            _enter(move, move.own(affair), kingdom, "done")
    if move.changes:
        label = STEPS[step] if step in queries.PHASES else STEPPER.get(step, "play")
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
    own = {name: value for name, value in edits.values.items() if name not in _SCENE_TALLIES}
    tallies = {name: edits.values[name] for name in _SCENE_TALLIES if name in edits.values}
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
    sums = queries.proposal(affair, kingdom, step)
    move.rely_on(affair, *_INPUTS[step])
    if step == "rewards":
        for reward in affair.props.filter(kind=Prop.Kind.REWARD, audience=EVERYONE):
            move.rely_on(reward, "audience")
    move.create(
        AppliedStep, affair=affair, step=step, sums=queries.stored(sums), audience=_who_knows(affair, step)
    )
    move.say(f"{STEPS[step]} is applied", about=affair)
    if step == "chaos" and scene_of(kingdom.pk).pk:
        scene = own_scene(move, kingdom)
        for name in _SCENE_TALLIES:
            move.add(scene, name, -getattr(scene, name))
    if step == "complications":
        _apply_complication(move, affair, kingdom, sums)
    if step == "winding-down":
        discussions.finish_open(move, kingdom)
    # The proposal already holds Standing's boons.
    stats.shift(move, kingdom, "standing", sums.get("Standing", Sum()))
    stats.change_treasure(move, kingdom, sums.get("Treasure", Sum()))
    stats.change_chaos(move, kingdom, sums.get("Chaos", Sum()))
    if affair.step == step:
        arrive(move, affair, step_after(step))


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
    # What entries do in this phase happens once in a game session, however many affairs it has.
    if not marks(kingdom)["complications"]:
        mark(move, kingdom, "complications")
        stats.happen(move, kingdom, realm_modifiers(kingdom).when(Condition.COMPLICATIONS))


@move_kind("apply_three")
def apply_three(
    move: Move, affair: Affair, adds_chaos: bool, is_secret: bool, is_later: bool, faces: Faces | None = None
) -> None:
    """Rewards Earned, Chaos Grows and Complications in one go."""
    move.require_gm()
    require_unapplied(move, affair, "complications")
    for step in queries.unapplied_before_complications(affair):
        apply_step(move, affair, step)
    roll_complication(move, affair, adds_chaos, is_secret, is_later, faces)
    apply_step(move, affair, "complications")
