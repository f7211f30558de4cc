"""What every roll does: throw or read the dice, keep the roll, and tick a clock by it."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from campaigns.access import Row, visible
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.rules import clocks
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Dice, stored_reasons
from campaigns.rules.sums import Sum, counted
from catalogue.rules.targets import Target
from dice.service import Outcome, PoolResult, read_pool, roll_pool
from play.models import Roll
from play.rolls.registry import KINDS
from play.rolls.rules.rolls import Plan, effect_name, outcome_conditions
from princesses.models import Princess


@dataclass(frozen=True)
class Faces:
    """Dice that were thrown already."""

    faces: tuple[int, ...]
    typed: bool = True
    is_amended: bool = False
    surge: int = 0
    """The row that an amended roll's surge had."""
    roller_id: int | None = None
    """Who threw an amended roll, whose luck it stays."""


def throw(move: Move, size: int, given: Faces | None) -> PoolResult:
    if given is None:
        return roll_pool(size, move.rng)
    if given.typed and not (move.campaign.real_dice or move.actor.is_gm):
        raise Refused("The GM has turned real dice off.", "faces")
    try:
        return read_pool(size, given.faces)
    except ValueError as error:
        raise Refused(str(error), "faces") from None


def shown_dice(result: PoolResult, typed: bool) -> Dice:
    is_critical = result.outcome is Outcome.CRITICAL
    counts = [index for index, face in enumerate(result.faces) if face == result.read]
    if result.size < 1:
        why = f"a pool of {result.size}, so the lowest of {len(result.faces)}"
    else:
        why = "two or more sixes" if is_critical else f"highest of {counted(result.size, 'die', 'dice')}"
    return {
        "faces": list(result.faces),
        "counted": counts if is_critical else counts[:1],
        "outcome": result.outcome,
        "why": "one die" if result.size == 1 else why,
        "typed": typed,
    }


def make_roll(
    move: Move,
    kind: str,
    text: str,
    princess: Princess | None,
    choices: Any,
    plan: Plan,
    given: Faces | None,
    audience: str = EVERYONE,
    late_effect: Target = Target.EFFECT,
) -> Roll:
    """`late_effect` is the target whose modifiers may depend on the outcome."""
    for field, mistake in plan.mistakes.items():
        raise Refused(mistake, field)
    result, typed = throw(move, plan.pool.total, given), given is not None and given.typed
    if plan.effect is not None:
        after = plan.modifiers.when(*outcome_conditions(result.outcome)).sum(late_effect)
        late = Sum(tuple(reason for reason in after if reason not in plan.effect))
        plan = replace(plan, effect=plan.effect + late)
    effect = None if plan.effect is None else plan.effect.total
    kept = {
        name: list(value) if isinstance(value, tuple) else value for name, value in asdict(choices).items()
    }
    roll = move.create(
        Roll,
        princess=princess,
        kind=kind,
        choices=kept,
        pool=result.size,
        faces=list(result.faces),
        typed=typed,
        position=plan.position,
        effect=effect,
        audience=audience,
        tags=sorted(plan.modifiers.tags),
        roller_id=(given and given.roller_id) or move.actor.pk,
        game_session=move.campaign.game_session,
    )
    dice = shown_dice(result, typed)
    if KINDS[kind].only_a_one_fails and result.outcome is not Outcome.FUMBLE:
        dice["outcome"] = Outcome.SUCCESS
        dice["why"] = "anything but a 1"
    terms = [plan.position.capitalize()]
    if plan.effect is not None:
        # Only an action roll has no table with a critical row of its own.
        reached = plan.effect.plus("Critical", bool(plan.position) and result.outcome is Outcome.CRITICAL)
        terms.append(effect_name(reached.total))
        dice["effect"] = stored_reasons(reached)
    move.say(" · ".join(filter(None, [text, *terms])), plan.pool, to=audience, about=roll, dice=dice)
    if goal := getattr(choices, "goal", ""):
        move.say(f"“{goal}”", to=audience)
    return roll


def named(move: Move, model: type[Row], ref: str, field: str | None = None) -> Row:
    """The row that a roll's choices name."""
    row = visible(move.actor, model).filter(ref=ref).first()
    if row is None:
        raise Refused(f"That {model._meta.verbose_name} is no longer there.", field)
    return move.own(row)


def aimed_clock(move: Move, ref: str) -> Clock | None:
    if not ref:
        return None
    clock = move.campaign.clock_set.filter(ref=ref).first()
    if clock is None or not move.actor.sees(clock.count_audience):
        raise Refused("That clock is no longer there.", "clock")
    return move.own(clock)


def tick_by_roll(move: Move, clock: Clock, roll: Roll, bonus: Sum | None = None) -> None:
    outcome = roll.result.outcome
    if clock.kind == Clock.Kind.HOSTILE:
        ticks = clocks.hostile_ticks(outcome, clock.segments - clock.filled, roll.position)
    else:
        effect = clocks.STANDARD_EFFECT if roll.effect is None else roll.effect
        ticks = clocks.friendly_ticks(outcome, clock.filled, effect)
        if bonus is not None and outcome is not Outcome.FUMBLE and effect > 0:
            ticks = (ticks + bonus).at_least(0)
    tick(move, clock, ticks.total, ticks)
