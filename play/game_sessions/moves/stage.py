"""Chaos Sets The Stage."""

from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.lines import Dice
from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.aftermath.moves import troubles
from play.game_sessions.queries.stage import has_weak_shields, owes_reroll, places_of_sixes
from play.game_sessions.rules.stage import read_stage
from play.models import Sitting
from play.progress.moves import own_game_session
from play.progress.queries.evening import owes_stage
from play.rolls.moves.dice import Faces, throw


def _unapplied(move: Move, kingdom: Kingdom) -> Sitting:
    session = own_game_session(move, kingdom)
    if session.stage_applied:
        raise Refused("Chaos Sets The Stage is applied already. Undo that to change it.")
    move.rely_on(session, "stage_dice", "stage_applied")
    return session


def _show(move: Move, text: str, why: Sum | None, faces: list[int], typed: bool) -> None:
    # Only ones, sixes and repeated faces have an effect.
    places = [place for place, face in enumerate(faces) if face in (1, 6) or faces.count(face) > 1]
    move.say(text, why, dice=Dice(faces=faces, counted=places, typed=typed))


@move_kind("roll_stage")
def roll_stage(move: Move, kingdom: Kingdom, faces: Faces | None = None) -> None:
    move.require_gm()
    session = _unapplied(move, kingdom)
    pool = Sum.of("Chaos", kingdom.chaos, "topic/chaos").plus("Wild", kingdom.wild, "topic/wild")
    if not pool.total:
        raise Refused("With no Chaos and no Wild, there is nothing to roll.")
    dice = list(throw(move, pool.total, faces).faces)
    move.set(session, stage_dice=dice, stage_rerolled=False)
    _show(move, f"Chaos Sets The Stage in {kingdom.name}", pool, dice, typed=faces is not None)
    # Real dice have to be rerolled by hand.
    if faces is None and owes_reroll(kingdom, session):
        reroll_stage(move, kingdom, ())


@move_kind("reroll_stage")
def reroll_stage(move: Move, kingdom: Kingdom, places: Collection[int], faces: Faces | None = None) -> None:
    """Under weak shields it is the sixes that are rerolled, whatever is asked."""
    session = _unapplied(move, kingdom)
    dice = list(session.stage_dice)
    if has_weak_shields(kingdom):
        chosen = places_of_sixes(session)
        text = "Weak shields: the sixes are rerolled"
    else:
        chosen = [place for place in range(len(dice)) if place in places]
        text = f"Strong shields: {counted(len(chosen), 'die', 'dice')} rerolled"
    if not chosen:
        raise Refused("Choose the dice to reroll.", "places")
    objections = []
    if kingdom.shield == kingdom.land:
        objections.append("Stable shields give no reroll.")
    if session.stage_rerolled:
        objections.append("The dice have had their one reroll.")
    move.object_to(*objections)
    for place, face in zip(chosen, throw(move, len(chosen), faces).faces, strict=True):
        dice[place] = face
    move.set(session, stage_dice=dice, stage_rerolled=True)
    _show(move, text, None, dice, typed=faces is not None)


@move_kind("apply_stage")
def apply_stage(move: Move, kingdom: Kingdom) -> None:
    move.require_gm()
    session = _unapplied(move, kingdom)
    if not session.stage_dice:
        raise Refused("Roll the dice first, or skip this step.")
    if owes_reroll(kingdom, session):
        move.object_to("Under weak shields, every 6 is rerolled once.")
    modifiers = kingdom_modifiers(kingdom)
    stage = read_stage(session.stage_dice, modifiers)
    move.set(session, stage_applied=True, phase="play")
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


@move_kind("waive_stage")
def waive_stage(move: Move, kingdom: Kingdom) -> None:
    move.require_gm()
    session = _unapplied(move, kingdom)
    if not owes_stage(session):
        raise Refused("Chaos Sets The Stage is not owed.")
    move.rely_on(session, "stage_owed")
    move.set(session, stage_waived=True)
    move.say(f"Chaos Sets The Stage is waived in {kingdom.name}", about=kingdom)
