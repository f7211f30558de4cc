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
from campaigns.rules.sums import Sum, signed
from dice.service import Outcome, PoolResult, read_pool, roll_pool
from play.models import Roll
from play.rolls.registry import KINDS
from play.rolls.rules.outcomes import outcome_conditions
from play.rolls.rules.rolls import Plan, effect_name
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


def _why_it_counts(result: PoolResult) -> str:
    if result.size < 1:
        return f"a pool of {result.size}, so the lowest of {len(result.faces)}"
    if result.size == 1:
        return "one die"
    if result.outcome is Outcome.CRITICAL:
        return "two or more sixes"
    return f"highest of {result.size} dice"


def shown_dice(result: PoolResult, typed: bool) -> Dice:
    places = [place for place, face in enumerate(result.faces) if face == result.read]
    return {
        "faces": list(result.faces),
        "counted": places if result.outcome is Outcome.CRITICAL else places[:1],
        "outcome": result.outcome,
        "why": _why_it_counts(result),
        "typed": typed,
    }


def refuse_mistakes(plan: Plan) -> None:
    if plan.mistakes:
        field, mistake = next(iter(plan.mistakes.items()))
        raise Refused(mistake, field)


def _with_late_effect(plan: Plan, outcome: Outcome) -> Plan:
    """Add the modifiers of its Effect that waited for the outcome."""
    if plan.effect is None:
        return plan
    modifiers = plan.modifiers.when(*outcome_conditions(outcome))
    applying = [reason for target in plan.effect_targets for reason in modifiers.sum(target)]
    late = Sum(tuple(reason for reason in applying if reason not in plan.effect))
    return replace(plan, effect=plan.effect + late)


def _as_stored(choices: Any) -> dict[str, Any]:
    """As it will be read back from JSON, which has no tuples."""
    stored = asdict(choices)
    return {name: list(value) if isinstance(value, tuple) else value for name, value in stored.items()}


def _tell_roll(move: Move, text: str, roll: Roll, plan: Plan) -> None:
    outcome = roll.result.outcome
    dice = shown_dice(roll.result, roll.typed)
    if KINDS[roll.kind].only_a_one_fails and outcome is not Outcome.FUMBLE:
        dice["outcome"] = Outcome.SUCCESS
        dice["why"] = "anything but a 1"
    parts = [text]
    if plan.position:
        parts.append(plan.position.capitalize())
    if plan.effect is not None:
        reached = plan.effect
        if outcome is Outcome.CRITICAL and not KINDS[roll.kind].has_critical_row:
            reached = reached.plus("Critical", 1)
        parts.append(effect_name(reached.total))
        dice["effect"] = stored_reasons(reached)
    move.say(" · ".join(parts), plan.pool, to=roll.audience, about=roll, dice=dice)


def make_roll(
    move: Move,
    kind: str,
    text: str,
    princess: Princess | None,
    choices: Any,
    plan: Plan,
    given: Faces | None,
    audience: str = EVERYONE,
) -> Roll:
    refuse_mistakes(plan)
    result = throw(move, plan.pool.total, given)
    plan = _with_late_effect(plan, result.outcome)
    roll = move.create(
        Roll,
        princess=princess,
        kind=kind,
        choices=_as_stored(choices),
        pool=result.size,
        faces=list(result.faces),
        typed=given is not None and given.typed,
        position=plan.position,
        effect=None if plan.effect is None else plan.effect.total,
        audience=audience,
        tags=sorted(plan.modifiers.tags),
        roller_id=given.roller_id if given and given.roller_id else move.actor.pk,
        game_session=move.campaign.game_session,
    )
    _tell_roll(move, text, roll, plan)
    # Only some kinds of roll ask for a goal.
    goal = getattr(choices, "goal", "")
    if goal:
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


def friendly_ticks_by(roll: Roll, filled: int, bonus: Sum | None = None) -> Sum:
    """`bonus` is what entries add, if the roll gets anywhere at all."""
    outcome = roll.result.outcome
    effect = clocks.STANDARD_EFFECT if roll.effect is None else roll.effect
    ticks = clocks.friendly_ticks(outcome, filled, effect)
    if bonus is not None and outcome is not Outcome.FUMBLE and effect > 0:
        return (ticks + bonus).at_least(0)
    return ticks


def tick_by_roll(move: Move, clock: Clock, roll: Roll, bonus: Sum | None = None) -> None:
    if clock.kind == Clock.Kind.HOSTILE:
        ticks = clocks.hostile_ticks(roll.result.outcome, clock.segments - clock.filled, roll.position)
    else:
        ticks = friendly_ticks_by(roll, clock.filled, bonus)
    if roll.audience == EVERYONE:
        tick(move, clock, ticks.total, ticks)
        return
    # The reasons name the outcome, and a clock that stays put would show that there was a roll.
    move.say(f"{clock.name}: {signed(ticks.total)} by a secret roll", ticks, to=roll.audience)
    tick(move, clock, ticks.total)
