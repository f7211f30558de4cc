"""An affair's start and end, and the GM's way through the phases after it."""

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from play.models import Affair, AppliedStep
from play.moves import discussions, troubles
from play.moves.dice import Faces, throw
from play.queries import affairs
from play.rules.aftermath import STEPS, step_after
from princesses.models import Princess
from princesses.moves import tracks
from princesses.rules.sheet import MOST_SPARK


def begin_affair(move: Move, kingdom: Kingdom, name: str) -> None:
    move.require_gm()
    last = affairs.current_affair(kingdom)
    if last is not None and last.step != "done":
        move.confirm(f"{last.name} is still at {STEPS[last.step]}. Leave it there?", about=last.ref)
    affair = move.create(Affair, kingdom=kingdom, name=name or "A kingdom affair", wilds="none")
    move.say(f"{affair.name} begins", about=affair)
    for princess in move.all(kingdom.princesses.all()):
        tracks.change_spark(
            move, princess, Sum.of("A new affair", MOST_SPARK - princess.spark, "topic/spark")
        )


def end_affair(move: Move, affair: Affair, succeeded: bool, threat_tier: int | None, wilds: str) -> None:
    move.require_gm()
    if affair.step != "affair":
        raise Refused("This affair has ended already.")
    move.set(affair, step="rewards", succeeded=succeeded, threat_tier=threat_tier, wilds=wilds)
    move.say(f"{affair.name} ends in {'success' if succeeded else 'failure'}", about=affair)
    for princess in move.all(Princess.objects.filter(kingdom=affair.kingdom_id)):
        tracks.clear_all_harm(move, princess)


def go_to_step(move: Move, affair: Affair, step: str) -> None:
    move.require_gm()
    if affair.step == "affair":
        raise Refused("End the affair first.")
    if step != affair.step:
        move.set(affair, step=step)
        move.say("The aftermath is over" if step == "done" else f"On to {STEPS[step]}", about=affair)


def require_unapplied(affair: Affair, step: str) -> None:
    if affair.step == "affair":
        raise Refused("End the affair first.")
    if affair.applied.filter(step=step).exists():
        raise Refused(f"{STEPS[step]} is applied already. Undo that to change it.")


def adjust_step(move: Move, affair: Affair, step: str, edits: Edits) -> None:
    move.require_gm()
    require_unapplied(affair, step)
    if before := revise(move, affair, edits):
        move.say(f"{STEPS[step]} is adjusted: {describe(affair, before)}", about=affair)


def roll_complication(move: Move, affair: Affair, adds_chaos: bool, faces: Faces | None = None) -> None:
    move.require_gm()
    require_unapplied(affair, "complications")
    die = throw(move, 1, faces).read
    move.set(affair, complication_die=die, complication_adds_chaos=adds_chaos)
    move.say("The complication die", dice={"faces": [die], "counted": [0], "typed": faces is not None})


def apply_step(move: Move, affair: Affair, step: str, surge_cost: str = "") -> None:
    move.require_gm()
    require_unapplied(affair, step)
    kingdom = move.get(Kingdom, affair.kingdom_id)
    sums = affairs.proposal(affair, kingdom, step)
    move.create(AppliedStep, affair=affair, step=step, sums=affairs.stored(sums))
    move.say(f"{STEPS[step]} is applied", about=affair)
    if step == "complications":
        _apply_complication(move, kingdom, sums, surge_cost)
    if step == "winding-down":
        discussions.finish_open(move, kingdom)
    # The proposal already holds Standing's boons.
    stats.shift(move, kingdom, "standing", sums.get("Standing", Sum()))
    stats.change_treasure(move, kingdom, sums.get("Treasure", Sum()))
    stats.change_chaos(move, kingdom, sums.get("Chaos", Sum()))
    if affair.step == step:
        move.set(affair, step=step_after(step))
    if affair.step == "winding-down":
        discussions.open_first(move, kingdom)


def _apply_complication(move: Move, kingdom: Kingdom, sums: affairs.Sums, surge_cost: str) -> None:
    row = affairs.complication_for(kingdom, sums)
    if row is None:
        raise Refused("Roll the complication first, or skip this step.")
    troubles.add_complication(move, kingdom, row, sums["Complication"])
    if row.effect == troubles.DESTRUCTIVE_SURGE and surge_cost:
        troubles.pay_for_surge(move, kingdom, surge_cost)


def next_game_session(move: Move) -> None:
    move.require_gm()
    move.set(move.campaign, game_session=move.campaign.game_session + 1)
    move.say(f"Game session {move.campaign.game_session} begins")
