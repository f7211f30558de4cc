"""Chaos Sets The Stage."""

from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.aftermath.moves import troubles
from play.game_sessions.rules.stage import read_stage
from play.models import Sitting
from play.progress.moves import own_game_session
from play.rolls.moves.dice import Faces, throw


def _unapplied(move: Move, kingdom: Kingdom) -> Sitting:
    sitting = own_game_session(move, kingdom)
    if sitting.stage_applied:
        raise Refused("Chaos Sets The Stage is applied already. Undo that to change it.")
    return sitting


def _show(move: Move, text: str, why: Sum | None, faces: list[int], typed: bool) -> None:
    telling = [place for place, face in enumerate(faces) if face in (1, 6) or faces.count(face) > 1]
    move.say(text, why, dice={"faces": faces, "counted": telling, "typed": typed})


@move_kind("roll_stage")
def roll_stage(move: Move, kingdom: Kingdom, faces: Faces | None = None) -> None:
    move.require_gm()
    sitting = _unapplied(move, kingdom)
    pool = Sum.of("Chaos", kingdom.chaos, "topic/chaos").plus("Wild", kingdom.wild, "topic/wild")
    if not pool.total:
        raise Refused("With no Chaos and no Wild, there is nothing to roll.")
    move.set(sitting, stage_dice=list(throw(move, pool.total, faces).faces), stage_rerolled=False)
    _show(move, f"Chaos Sets The Stage in {kingdom.name}", pool, sitting.stage_dice, faces is not None)
    if kingdom.shield < kingdom.land and 6 in sitting.stage_dice and faces is None:
        reroll_stage(move, kingdom, ())


@move_kind("reroll_stage")
def reroll_stage(move: Move, kingdom: Kingdom, places: Collection[int], faces: Faces | None = None) -> None:
    """Under weak shields it is the sixes that are rerolled, whatever is asked."""
    sitting, is_weak = _unapplied(move, kingdom), kingdom.shield < kingdom.land
    dice = list(sitting.stage_dice)
    chosen = [place for place, face in enumerate(dice) if (face == 6 if is_weak else place in places)]
    if not chosen:
        raise Refused("Choose the dice to reroll.", "places")
    move.object_to(
        "Stable shields give no reroll." * (kingdom.shield == kingdom.land),
        "The dice have had their one reroll." * sitting.stage_rerolled,
    )
    for place, face in zip(chosen, throw(move, len(chosen), faces).faces, strict=True):
        dice[place] = face
    move.set(sitting, stage_dice=dice, stage_rerolled=True)
    text = (
        "Weak shields: the sixes are rerolled"
        if is_weak
        else f"Strong shields: {counted(len(chosen), 'die', 'dice')} rerolled"
    )
    _show(move, text, None, dice, faces is not None)


@move_kind("apply_stage")
def apply_stage(move: Move, kingdom: Kingdom) -> None:
    move.require_gm()
    sitting, modifiers = _unapplied(move, kingdom), kingdom_modifiers(kingdom)
    if not sitting.stage_dice:
        raise Refused("Roll the dice first, or skip this step.")
    is_owed = kingdom.shield < kingdom.land and 6 in sitting.stage_dice and not sitting.stage_rerolled
    move.object_to("Under weak shields, every 6 is rerolled once." * is_owed)
    stage = read_stage(sitting.stage_dice, modifiers)
    move.set(sitting, stage_applied=True, phase="play")
    move.say("The stage is set", about=kingdom)
    stats.change_chaos(move, kingdom, stage.chaos)
    if move.add(kingdom, "shield_problems", stage.problems.total):
        move.say(
            f"{counted(stage.problems.total, 'shield problem')} to mend this game session", stage.problems
        )
    for _ in range(stage.surges.total):
        troubles.surge_through(move, kingdom)
    if stage.surges.total:
        stats.happen(move, kingdom, modifiers.when(Condition.STAGE_SURGE))
