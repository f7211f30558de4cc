"""The plain rolls of a scene, and what can be done with a roll once it is made."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules import table_dice
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.models import Proposal, Roll
from play.rolls.moves import row_effects, wild
from play.rolls.moves.acting import act
from play.rolls.moves.dice import Faces, aimed_clock, make_roll, named, tick_by_roll
from play.rolls.moves.filling import filled
from play.rolls.moves.scene import host
from play.rolls.queries.plans import plan_for_table, roll_sheet
from play.rolls.queries.secret_rolls import DRAW
from play.rolls.rules import magic, rolls
from play.rolls.rules.choices import ActionChoices, BorderChoices, FortuneChoices
from play.rolls.rules.outcomes import achieved
from princesses.models import Princess


def act_on_clock(
    move: Move, princess: Princess, kind: str, doing: str, choices: ActionChoices, faces: Faces | None
) -> Roll:
    clock = aimed_clock(move, choices.clock)
    roll, plan = act(move, princess, kind, doing, choices, faces)
    if clock:
        tick_by_roll(move, clock, roll, plan.modifiers.sum(Target.TICKS))
    return roll


@move_kind("roll_action")
def roll_action(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    act_on_clock(move, princess, "action", f"rolls {choices.action.capitalize()}", choices, faces)
    if choices.answers:
        answered = Proposal.objects.filter(princess=princess, is_open=True, ref=choices.answers)
        for proposal in move.all(answered):
            move.rely_on(proposal, *proposal.terms)
            move.set(proposal, is_open=False)


@move_kind("gather_information")
def gather_information(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    doing = f"gathers information with {choices.action.capitalize()}"
    act_on_clock(move, princess, "gather", doing, choices, faces)


@move_kind("fumble_roll")
def fumble_roll(move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None) -> None:
    act(move, princess, "fumble", f"tries not to fumble {choices.action.capitalize()}", choices, faces)


@move_kind("calm_explosion")
def calm_explosion(
    move: Move, princess: Princess, choices: ActionChoices, faces: Faces | None = None
) -> None:
    roll, plan = act(move, princess, "explosion", "calms an elemental's explosion", choices, faces)
    calmed = achieved(roll.result.outcome, roll.effect or 0)
    chaos = magic.explosion_chaos(choices.their_tier or 0, calmed, plan.modifiers)
    stats.change_chaos(move, host(move, princess), chaos)


@move_kind("defend_border")
def defend_border(move: Move, choices: BorderChoices, faces: Faces | None = None) -> None:
    kingdom = named(move, Kingdom, choices.kingdom)
    if not kingdom_modifiers(kingdom).grants(Target.BORDER_DEFENCES):
        move.object_to(f"{kingdom.name} has no border defences.")
    plan = plan_for_table(move.campaign, "border", choices)
    roll = make_roll(move, "border", f"{kingdom.name}'s border defences", None, choices, plan, faces)
    level = achieved(roll.result.outcome, roll.effect or 0)
    if level:
        move.say(f"The intruder is repelled with {rolls.effect_name(level)}")
    else:
        move.say("The intruder gets through")


def _audience(move: Move, secret: bool) -> str:
    if not secret:
        return EVERYONE
    move.require_gm()
    return GMS


@move_kind("roll_fortune")
def roll_fortune(move: Move, choices: FortuneChoices, faces: Faces | None = None) -> None:
    audience = _audience(move, choices.secret)
    clock = aimed_clock(move, choices.clock)
    text = f"Fortune: {choices.question}" if choices.question else "Fortune"
    plan = plan_for_table(move.campaign, "fortune", choices)
    roll = make_roll(move, "fortune", text, None, choices, plan, faces, audience)
    if clock:
        tick_by_roll(move, clock, roll)


@move_kind(DRAW)
def roll_table(
    move: Move,
    table: str,
    number: int = 0,
    secret: bool = False,
    kingdom: Kingdom | None = None,
    princess: Princess | None = None,
) -> None:
    """With a number, real dice chose the row. The kingdom and the princess are for a row with a mark."""
    audience = _audience(move, secret)
    book = book_of(move.campaign)
    slug = table.removeprefix("table/")
    dice = book[table].details.dice
    if number:
        move.allow(move.campaign.real_dice or move.actor.is_gm, "The GM has turned real dice off.")
        try:
            row = book.row(slug, table_dice.place_of(dice, len(book.rows(slug)), number))
        except ValueError as error:
            raise Refused(str(error), "number") from None
        which = f"{number} on real dice"
    else:
        row = wild.draw_row(move, slug)
        which = f"{table_dice.results(dice)[row.number - 1]} on {dice}" if dice else str(row.number)
    move.gm_undo_only = True
    row = filled(move, row, kingdom)
    move.say(f"{book[table].name}, {which}: {row.text}", to=audience, rule=table)
    row_effects.apply_drawn(move, row, kingdom, princess, audience)


@move_kind("apply_roll")
def apply_roll(move: Move, roll: Roll, clock: Clock, was_agreed: bool = False) -> None:
    """Tick a clock by a roll that is already made."""
    move.allow(clock.is_run_by(move.actor), "Only a GM, or the player who made it, can change this clock.")
    if clock.ref in roll.clocks and not was_agreed:
        move.confirm(f"This roll has ticked {clock.name} already.", button="Tick it again")
    move.rely_on(roll, "pool", "faces", "position", "effect")
    move.set(roll, ticked=[*roll.ticked, clock.ref])
    tick_by_roll(move, clock, roll, _ticks_from_entries(move, roll))


def _ticks_from_entries(move: Move, roll: Roll) -> Sum | None:
    """What they would have added, had the clock been chosen before the roll."""
    princess = move.find(Princess, roll.princess_id)
    if princess is None:
        return None
    modifiers = roll_sheet(princess, move.get(Kingdom, princess.kingdom_id)).modifiers.as_rolled(roll.tags)
    return modifiers.accepting(roll.choices.get("offers", ())).sum(Target.TICKS)
