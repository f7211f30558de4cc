"""Naming a consequence, and the ways to meet it."""

from typing import Any

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from factions.moves.relations import shift_relations
from kingdoms.moves import stats
from play.models import Consequence, Roll
from play.rolls.moves import wild
from play.rolls.moves.acting import act, follow_through, pay_for
from play.rolls.moves.dice import Faces, make_roll, named, refuse_mistakes, throw
from play.rolls.moves.scene import host
from play.rolls.queries import plans
from play.rolls.queries.waiting import harm_instead
from play.rolls.rules import resistance
from play.rolls.rules.actions import push_to_help
from play.rolls.rules.choices import ActionChoices, ResistChoices
from play.rolls.rules.outcomes import one_to_five
from play.rolls.rules.rolls import Plan
from princesses.models import Princess, Trait
from princesses.moves import tracks
from princesses.queries import companion_in_words
from princesses.rules.sheet import Sheet

Kind = Consequence.Kind
WORSE_RELATIONS = "worse-relations"
"""The effect of a consequence that lowers the relations whose clock it names."""


def _create(
    move: Move, princess: Princess, kind: str, clock: Clock | None, resisting: str, **fields: Any
) -> Consequence:
    tracks.require_holder(move, princess)
    move.require_room(Consequence)
    if kind == Kind.TICKS and clock is None:
        raise Refused("Choose the clock.", "clock")
    return move.create(
        Consequence,
        kind=kind,
        princess=princess,
        clock=clock if kind == Kind.TICKS else None,
        is_stubborn=resisting == "stubborn",
        can_be_resisted=resisting != "none",
        **fields,
    )


def _count_as_met(move: Move, roll: Roll) -> None:
    """One of the roll's consequences is named or resisted, so its own buttons no longer offer that one."""
    met = roll.consequences_met + 1
    move.set(roll, consequences_met=met, resisted=met >= roll.most_consequences)


@move_kind("name_consequence")
def name_consequence(
    move: Move,
    princess: Princess,
    kind: str,
    level: int,
    text: str = "",
    clock: Clock | None = None,
    roll: Roll | None = None,
    resisting: str = "usual",
    is_resisted: bool = False,
) -> None:
    """With `is_resisted`, she rolled to resist before it was named, and what is left lands at once."""
    faced = _create(move, princess, kind, clock, resisting, level=level, text=text, roll=roll)
    if not is_resisted:
        if roll and not roll.resisted:
            _count_as_met(move, roll)
        move.say(f"{princess.name} faces {faced}", about=princess)
        return
    if roll is None or not roll.resisted_ahead:
        raise Refused("What she resisted has been named already, or her resistance was undone.")
    if not faced.can_be_resisted:
        raise Refused("She has resisted it, so that was possible.", "resisting")
    move.set(roll, resisted_ahead=roll.resisted_ahead - 1)
    move.say(f"{princess.name} has resisted {faced}", about=princess)
    _land(move, princess, faced, _after_resisting(faced))


@move_kind("protect_companion")
def protect_companion(
    move: Move,
    protector: Princess,
    companion: Trait,
    kind: str,
    level: int,
    text: str = "",
    clock: Clock | None = None,
    resisting: str = "usual",
) -> None:
    """A companion has no sheet for a consequence to wait on, so it is named as she steps in."""
    # It is hers as one who Protects, and no other princess is spared by it.
    faced = _create(move, protector, kind, clock, resisting, level=level, text=text, protected=protector)
    name = companion_in_words(companion)
    if companion.is_gem:
        raise Refused("She is a gem, and nothing can harm her.", "companion")
    move.rely_on(companion)
    move.say(f"{protector.name} Protects {name}, and faces {faced}", about=protector)
    _step_in(move, protector)


def _sufferer(move: Move, faced: Consequence) -> Princess:
    princess = move.get(Princess, faced.princess_id)
    tracks.require_holder(move, princess)
    return princess


def _land(move: Move, princess: Princess, faced: Consequence, level: int) -> None:
    """The consequence happens at this level, which is 0 if it was resisted away."""
    move.delete(faced)
    if not level:
        move.say(f"{princess.name} avoids {faced}", about=princess)
    elif faced.kind == Kind.HARM:
        tracks.suffer_harm(move, princess, level, faced.text)
    else:
        lesser = f", down to {level}" if level != faced.level else ""
        move.say(f"{princess.name} takes {faced}{lesser}", about=princess)
        if faced.kind == Kind.CHAOS:
            stats.change_chaos(move, host(move, princess), Sum.of("A consequence", level))
        clock = move.find(Clock, faced.clock_id)
        if clock and faced.effect == WORSE_RELATIONS:
            shift_relations(move, move.own(clock.relation), Sum.of("A consequence", -level))
        elif clock:
            tick(move, clock, level, Sum.of("A consequence", level))


@move_kind("take")
def take(move: Move, faced: Consequence) -> None:
    _land(move, _sufferer(move, faced), faced, faced.level)


@move_kind("withdraw")
def withdraw(move: Move, faced: Consequence) -> None:
    move.require_gm()
    move.say(f"Withdrawn: {faced}")
    move.delete(faced)


@move_kind("protect")
def protect(move: Move, faced: Consequence, protector: Princess) -> None:
    tracks.require_holder(move, protector)
    if protector.pk == faced.princess_id:
        raise Refused("It falls on her already.", "protector")
    protected = move.get(Princess, faced.princess_id)
    move.set(faced, princess=protector, protected=protected)
    move.say(f"{protector.name} Protects {protected.name}, and faces {faced}", about=protector)
    _step_in(move, protector, protected.ref)


def _step_in(move: Move, protector: Princess, protected_ref: str = "") -> None:
    """What Protecting costs a princess, and what her entries make of it."""
    if protector.retirement:
        move.object_to(f"{protector.name} has retired.")
    sheet = tracks.read_sheet(move, protector)
    push = push_to_help(sheet)
    if push.reasons:
        tracks.pay_stress(move, protector, push)
    wild.apply_entries(move, protector, sheet.modifiers.when(Condition.PROTECTS).concerning(protected_ref))


def require_shieldable(faced: Consequence) -> None:
    if faced.kind != Kind.HARM or faced.is_shielded:
        raise Refused("Shield works on Harm, and only once for each hit.")


def shield(move: Move, faced: Consequence) -> None:
    require_shieldable(faced)
    if faced.level == 1:
        _land(move, move.get(Princess, faced.princess_id), faced, 0)
    else:
        move.set(faced, level=faced.level - 1, is_shielded=True)
        move.say(f"The Shield softens it to {faced}")


def _after_resisting(faced: Consequence) -> int:
    return resistance.after_resisting(faced.level, faced.kind == Kind.HARM, faced.is_stubborn)


@move_kind("resist_with_harm")
def resist_with_harm(move: Move, faced: Consequence) -> None:
    princess = _sufferer(move, faced)
    level = harm_instead(faced)
    if not level:
        raise Refused("Nothing of hers lets her resist this with Harm.")
    move.say(f"{princess.name} resists without a roll", about=princess)
    tracks.suffer_harm(move, princess, level, "The price of pressing on")
    _land(move, princess, faced, _after_resisting(faced))


def _faced_by(move: Move, princess: Princess, ref: str) -> Consequence:
    faced = named(move, Consequence, ref)
    if faced.princess_id != princess.pk:
        raise Refused("That consequence now falls on someone else.")
    return faced


def _mark_resisted(move: Move, princess: Princess, choices: ResistChoices) -> None:
    cause = princess.rolls.filter(ref=choices.roll).first()
    if cause is None or cause.resisted:
        raise Refused("That consequence has been resisted already, or its roll was undone.")
    cause = move.own(cause)
    _count_as_met(move, cause)
    # Harm that she gives with her roll is marked by it. Anything else may still be named.
    if not choices.harm_level:
        move.set(cause, resisted_ahead=cause.resisted_ahead + 1)


def _warn_of_resisting(move: Move, princess: Princess, sheet: Sheet, plan: Plan, faces: Faces | None) -> None:
    if faces is None:
        tracks.warn_of_scar(move, princess, sheet, plan.most_stress, certain=False)
        return
    # With the dice thrown already, the price is known.
    cost = resistance.resistance_cost(throw(move, plan.pool.total, faces), plan.modifiers).total
    after = plan.modifiers.when_true({Condition.PAINLESS: cost <= 0})
    from_entries = max(0, after.sum(Target.STRESS_NOW).total)
    tracks.warn_of_scar(move, princess, sheet, cost + from_entries, certain=True)


def _pay_for_resisting(move: Move, princess: Princess, plan: Plan, roll: Roll) -> None:
    pay_for(move, princess, plan)
    cost = resistance.resistance_cost(roll.result, plan.modifiers)
    tracks.mark_stress(move, princess, cost)
    spark = plan.modifiers.sum(Target.RESISTANCE_SPARK)
    if spark.reasons:
        tracks.change_spark(move, princess, spark.plus("The Stress paid", max(0, cost.total)))
    known_now = [Condition.PAINLESS] if cost.total <= 0 else []
    follow_through(move, princess, plan.modifiers, *known_now)


@move_kind("resist")
def resist(move: Move, princess: Princess, choices: ResistChoices, faces: Faces | None = None) -> None:
    """Against a consequence that was named here, or one that was only said aloud."""
    tracks.require_holder(move, princess)
    faced = _faced_by(move, princess, choices.answers) if choices.answers else None
    if faced and not faced.can_be_resisted:
        move.object_to("That consequence cannot be resisted.")
    if choices.roll:
        _mark_resisted(move, princess, choices)
    kingdom = tracks.home(move, princess)
    sheet = plans.roll_sheet(princess, kingdom)
    plan = plans.plan_for(princess, kingdom, sheet, "resist", choices)
    move.object_to(plan.modifiers.objection())
    _warn_of_resisting(move, princess, sheet, plan, faces)

    what = f"level {choices.harm_level} Harm " if choices.harm_level and not faced else ""
    text = f"{princess.name} resists {what}with {choices.attribute.capitalize()}"
    roll = make_roll(move, "resist", text, princess, choices, plan, faces)

    _pay_for_resisting(move, princess, plan, roll)
    if faced:
        _land(move, princess, faced, _after_resisting(faced))
    elif choices.harm_level > 1:
        tracks.suffer_harm(move, princess, choices.harm_level - 1, choices.harm_text)


@move_kind("regain_spark")
def regain_spark(move: Move, princess: Princess, choices: ResistChoices, faces: Faces | None = None) -> None:
    """A resistance roll against nothing."""
    tracks.require_holder(move, princess)
    kingdom = tracks.home(move, princess)
    sheet = plans.roll_sheet(princess, kingdom)
    plan = plans.plan_for(princess, kingdom, sheet, "regain-spark", choices)
    refuse_mistakes(plan)
    move.object_to(plan.modifiers.objection())
    _warn_of_resisting(move, princess, sheet, plan, faces)
    text = f"{princess.name} rolls {choices.attribute.capitalize()} to regain Spark"
    roll = make_roll(move, "regain-spark", text, princess, choices, plan, faces)
    _pay_for_resisting(move, princess, plan, roll)


@move_kind("roll_for_spark")
def roll_for_spark(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    """A surge that lets a princess catch Spark, or makes her fight to keep it."""
    faced = _faced_by(move, princess, choices.answers) if choices.answers else None
    is_loss = faced is not None and faced.effect == "lose-spark"
    doing = "holds on to her Spark" if is_loss else "catches loose Spark"
    roll, _ = act(move, princess, "spark", doing, choices, faces)
    change = one_to_five(roll.result.outcome)
    if is_loss:
        # She keeps that much, and loses the rest.
        change = min(0, change - princess.spark)
    tracks.change_spark(move, princess, Sum.of("The roll", change))
    if faced:
        move.delete(faced)
