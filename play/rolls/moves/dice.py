"""What every roll does: throw or read the dice, keep the roll, and tick a clock by it."""

from dataclasses import asdict, dataclass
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
from dice.service import Outcome, PoolResult, dice_in, read_pool, roll_die, roll_pool
from kingdoms.models import Kingdom
from play.models import Roll
from play.models.roll import KeptSheet
from play.models.scene import Terms
from play.rolls.moves.draws import KeptDraws
from play.rolls.queries.plans import roll_sheet
from play.rolls.queries.replay import current_replay
from play.rolls.queries.terms import gms_terms, scene_around, terms_for_subjects
from play.rolls.registry import KINDS
from play.rolls.rules import amending
from play.rolls.rules.choices import WHAT_HAPPENED
from play.rolls.rules.meanings import Reading
from play.rolls.rules.outcomes import with_late_effect
from play.rolls.rules.rolls import Plan, effect_name
from princesses.models import Princess
from princesses.rules.sheet import Sheet


@dataclass(frozen=True)
class Faces:
    """Dice that were thrown already."""

    faces: tuple[int, ...]
    typed: bool = True
    is_amended: bool = False
    are_kept: bool = False
    """Those of an amended roll. A larger pool throws only the extra dice, and a smaller drops the last."""
    surge: int = 0
    """The row that an amended roll's surge had."""

    def settle(self, size: int) -> bool:
        """Whether a pool of this size has no die left to throw."""
        return not self.are_kept or len(self.faces) >= dice_in(size)


def throw(move: Move, size: int, given: Faces | None) -> PoolResult:
    if given is None:
        return roll_pool(size, move.rng)
    if given.are_kept:
        needed = dice_in(size)
        extra = [roll_die(6, move.rng) for _ in range(needed - len(given.faces))]
        return read_pool(size, [*given.faces[:needed], *extra])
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


def shown_dice(result: PoolResult, typed: bool, meaning: str) -> Dice:
    places = [place for place, face in enumerate(result.faces) if face == result.read]
    return {
        "faces": list(result.faces),
        "counted": places if result.outcome is Outcome.CRITICAL else places[:1],
        "outcome": result.outcome,
        "meaning": meaning,
        "why": _why_it_counts(result),
        "typed": typed,
    }


def refuse_mistakes(plan: Plan) -> None:
    if plan.mistakes:
        field, mistake = next(iter(plan.mistakes.items()))
        raise Refused(mistake, field)


def as_stored(choices: Any) -> dict[str, Any]:
    """As it will be read back from JSON, which has no tuples."""
    stored = asdict(choices)
    return {name: list(value) if isinstance(value, tuple) else value for name, value in stored.items()}


def _tell_roll(move: Move, text: str, roll: Roll, reading: Reading) -> None:
    outcome = reading.outcome
    plan = reading.plan
    dice = shown_dice(roll.result, roll.typed, KINDS[roll.kind].meaning(reading))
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
    # Only a roll that has a Position is made in the scene.
    involves = scene_around(roll.princess).involves if roll.princess and plan.position else []
    move.say(" · ".join(parts), plan.pool, to=roll.audience, about=roll, dice=dice, involves=involves)


def tell_other_terms(move: Move, chosen: dict[str, Any], terms: Terms) -> None:
    """Say so if a player has not kept to what a GM set."""
    if move.actor.is_gm or terms.pk is None:
        return
    if any(chosen.get(name, value) != value for name, value in terms.terms.items()):
        move.say(f"{move.actor.name} chose other terms than those set: {terms.in_words}")


def tell_what_happened(move: Move, happened: str, audience: str = EVERYONE) -> None:
    """The optional line that a recap repeats."""
    if happened:
        move.say(f"{WHAT_HAPPENED}{happened}", to=audience)


def _tell_terms(move: Move, roll: Roll) -> None:
    if move.actor.is_gm or not roll.position:
        return
    if roll.princess:
        terms = gms_terms(roll.princess, roll.kind, roll.choices.get("answers", ""))
    else:
        terms = terms_for_subjects(move.campaign, roll.choices.get("subject", ""))
    lacking = KINDS[roll.kind].form.without
    tell_other_terms(move, {name: each for name, each in roll.choices.items() if name not in lacking}, terms)


def _kept_sheet(sheet: Sheet) -> KeptSheet:
    spent = list(sheet.modifiers.spent)
    return {"dots": dict(sheet.dots), "harm": list(sheet.harm), "tier": sheet.tier, "spent": spent}


def _kept_plan(plan: Plan) -> dict[str, Any]:
    sums = {name: getattr(plan, name) for name in amending.SUMS}
    return {name: stored_reasons(lines) for name, lines in sums.items() if lines is not None}


def _identity(move: Move) -> dict[str, Any]:
    """An amended roll is still the same roll, and still the luck of whoever threw it."""
    replay = current_replay()
    if replay is None:
        return {"roller_id": move.actor.pk, "game_session": move.campaign.game_session}
    return {name: getattr(replay.roll, name) for name in ("pk", "ref", "roller_id", "game_session", "draws")}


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
    move.rely_on(move.campaign, "game_session")
    result = throw(move, plan.pool.total, given)
    kept_plan = _kept_plan(plan)
    plan = with_late_effect(plan, result.outcome)
    sheet = roll_sheet(princess, move.get(Kingdom, princess.kingdom_id)) if princess else None
    roll = move.create(
        Roll,
        princess=princess,
        kind=kind,
        choices=as_stored(choices),
        pool=result.size,
        faces=list(result.faces),
        typed=given is not None and given.typed,
        position=plan.position,
        effect=None if plan.effect is None else plan.effect.total,
        audience=audience,
        tags=sorted(plan.modifiers.tags),
        sheet=_kept_sheet(sheet) if sheet else {},
        plan=kept_plan,
        dropped_faces=list(given.faces[len(result.faces) :]) if given else [],
        **_identity(move),
    )
    move.rng = KeptDraws(move, roll)
    _tell_roll(move, text, roll, Reading(result, plan, choices, sheet or Sheet({})))
    # Only some kinds of roll ask for a goal.
    goal = getattr(choices, "goal", "")
    if goal:
        move.say(f"“{goal}”", to=audience)
    tell_what_happened(move, getattr(choices, "happened", ""), audience)
    _tell_terms(move, roll)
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
    effect = clocks.STANDARD_EFFECT if roll.effect is None else roll.effect
    return clocks.friendly_ticks(roll.result.outcome, filled, effect, bonus)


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
