from collections.abc import Callable
from typing import Any

from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.engine.undo import rewind, tell_undone
from campaigns.models import Clock, Entry
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.sums import Sum
from catalogue.rules.actions import ATTRIBUTE_OF
from play.models import Roll
from play.moves.dice import Faces, aimed_clock, make_roll, throw, tick_by_roll
from play.rules import rolls
from play.rules.rolls import ActionChoices, FortuneChoices, Plan, ResistChoices
from princesses.models import Princess
from princesses.moves import tracks
from princesses.rules.sheet import Sheet


def roll_as_planned(
    move: Move,
    kind: str,
    doing: str,
    princess: Princess,
    sheet: Sheet,
    choices: ActionChoices,
    plan: Plan,
    faces: Faces | None,
) -> Roll:
    """Any roll of an Action, with its Pushes paid and her Specialty's XP."""
    tracks.warn_of_scar(move, princess, sheet, plan.stress.total)
    roll = make_roll(move, kind, f"{princess.name} {doing}", princess, choices, plan, faces)
    if "bargain" in plan.modifiers.tags:
        move.say("She takes a Devil's Bargain, whose price cannot be resisted")
    tracks.mark_stress(move, princess, plan.stress)
    if "specialty" in choices.bonus and princess.specialty_used_in != move.campaign.game_session:
        move.set(princess, specialty_used_in=move.campaign.game_session)
        tracks.mark_xp(move, princess, "heart", Sum.of("Her Specialty's first use this game session", 1))
    return roll


def roll_action(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    tracks.require_holder(move, princess)
    sheet, clock = tracks.read_sheet(move, princess), aimed_clock(move, choices.clock)
    plan = rolls.plan_action(sheet, choices, "action_roll")
    doing = f"rolls {choices.action.capitalize()}"
    roll = roll_as_planned(move, "action", doing, princess, sheet, choices, plan, faces)
    tracks.mark_xp(
        move, princess, ATTRIBUTE_OF[choices.action], rolls.action_xp(plan.position, roll.result.outcome)
    )
    if clock:
        tick_by_roll(move, clock, roll, plan.modifiers.sum("ticks"))


def resist(move: Move, princess: Princess, choices: ResistChoices, faces: Faces | None = None) -> None:
    tracks.require_holder(move, princess)
    if choices.roll:
        cause = princess.rolls.filter(ref=choices.roll).first()
        if cause is None or cause.resisted:
            raise Refused("That consequence has been resisted already, or its roll was undone.")
        move.set(move.own(cause), resisted=True)
    sheet = tracks.read_sheet(move, princess)
    plan = rolls.plan_resistance(sheet, choices)
    most = (
        plan.most_stress
        if faces is None
        else rolls.resistance_cost(throw(move, plan.pool.total, faces)).total
    )
    tracks.warn_of_scar(move, princess, sheet, most, certain=faces is not None)
    what = f"level {choices.harm_level} Harm " if choices.harm_level else ""
    text = f"{princess.name} resists {what}with {choices.attribute.capitalize()}"
    roll = make_roll(move, "resist", text, princess, choices, plan, faces)
    tracks.mark_stress(move, princess, rolls.resistance_cost(roll.result))
    if choices.harm_level > 1:
        tracks.suffer_harm(move, princess, choices.harm_level - 1, choices.harm_text)


def roll_fortune(move: Move, choices: FortuneChoices, faces: Faces | None = None) -> None:
    if choices.secret:
        move.require_gm()
    clock = aimed_clock(move, choices.clock)
    text = f"Fortune: {choices.question}" if choices.question else "Fortune"
    audience = GMS if choices.secret else EVERYONE
    roll = make_roll(move, "fortune", text, None, choices, rolls.plan_fortune(choices), faces, audience)
    if clock:
        tick_by_roll(move, clock, roll)


def apply_roll(move: Move, roll: Roll, clock: Clock) -> None:
    """Tick a clock by a roll that is already made."""
    move.require_gm()
    tick_by_roll(move, clock, roll)


def amend(
    move: Move, entry: Entry, roll: Roll, make: Callable[..., None], choices: Any, faces: Faces | None
) -> None:
    """Undo a roll and make it again, as one entry. It keeps its faces unless others are given."""
    move.require_gm()
    if faces is None or list(faces.faces) == roll.faces:
        faces = Faces(tuple(roll.faces), roll.typed)
    others = rewind(move, entry, to_redo=True)
    roller = [move.get(Princess, roll.princess_id)] if roll.princess_id else []
    make(move, *roller, choices=choices, faces=faces)
    move.say("The GM amended this roll", to=roll.audience)
    tell_undone(move, others)
