"""Complications and kingdom-wide surges."""

from typing import Any

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import start_clock
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Dice
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.book import Row
from catalogue.rules.conditions import Condition
from catalogue.rules.targets import Target
from dice.service import roll_die
from factions.models import Relation
from factions.moves.relations import shift_relations
from kingdoms.models import Kingdom, Subject
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.aftermath.rules import complication_roll, surge_cost
from play.models import Trouble
from play.prep.moves import prepare_affair
from play.progress.moves import mark
from play.progress.queries.evening import marks
from play.rolls.moves import row_effects
from play.rolls.moves.dice import tell_what_happened
from play.rolls.moves.filling import filled
from play.rolls.moves.wild import break_out, draw_row
from play.rolls.queries.plans import realm_modifiers

# For each stat that a Destructive Surge can strike, the label and the change.
SURGE_COSTS = {"wild": ("Wild +1", 1), "shield": ("Shield −1", -1), "standing": ("Standing −4", -4)}
WAYS = {
    "settled": "Dealt with",
    "delegated": "Left to subjects",
    "ignored": "Ignored, at a cost",
    "clock": "Made a clock",
    "affair": "Made the next affair",
    "bought": "Bought off",
}


def add_complication(
    move: Move, kingdom: Kingdom, row: Row, why: Sum, cause: str = "", **fields: Any
) -> None:
    row = filled(move, row, kingdom)
    name, text = row_effects.name_and_text(row)
    if cause:
        name = f"{name} ({cause[: limits.NAME]})"
    trouble = move.create(Trouble, kingdom=kingdom, name=name, text=text, effect=row.effect, **fields)
    move.say(f"A complication for {kingdom.name}: {name}", why, to=trouble.audience, about=trouble)
    if not trouble.is_held_back:
        _arrive(move, kingdom, trouble)


def _arrive(move: Move, kingdom: Kingdom, trouble: Trouble) -> None:
    """What a mark on a homebrew complication's row does, once the players know of it."""
    row_effects.give(move, kingdom, trouble.effect, trouble.name)
    row_effects.stir_spark(move, kingdom, trouble.effect, trouble.text)


def roll_extra_complications(move: Move, kingdom: Kingdom, causes: Sum) -> None:
    if causes.total > 0:
        # A player who could undo it could roll again.
        move.gm_undo_only = True
    for cause in causes:
        for _ in range(cause.amount):
            roll = complication_roll(roll_die(6, move.rng), chaos=0)
            row = book_of(move.campaign).row("complications", roll.total)
            add_complication(move, kingdom, row, roll, cause.label)


def bring_the_game_sessions_complications(move: Move, kingdom: Kingdom) -> None:
    """What entries do in Complications happens once in a game session, however many affairs it has."""
    if not marks(kingdom)["complications"]:
        mark(move, kingdom, "complications")
        stats.happen(move, kingdom, realm_modifiers(kingdom).when(Condition.COMPLICATIONS))


def surge_through(move: Move, kingdom: Kingdom) -> None:
    row = filled(move, draw_row(move, "kingdom-surges"), kingdom)
    trouble = move.create(
        Trouble,
        kingdom=kingdom,
        name="Kingdom-wide surge",
        text=row.text,
        effect=row.effect,
        is_complication=False,
    )
    move.say(f"A kingdom-wide surge: {row.text}", about=trouble)
    break_out(move, kingdom, row)
    row_effects.stir_spark(move, kingdom, row.effect, row.text)


def _require_open(move: Move, trouble: Trouble) -> Kingdom:
    """Returns its kingdom."""
    move.require_gm()
    if not trouble.is_open:
        raise Refused("That is off the list already.")
    return move.get(Kingdom, trouble.kingdom_id)


@move_kind("spring_trouble")
def spring_trouble(move: Move, trouble: Trouble) -> None:
    kingdom = _require_open(move, trouble)
    move.set(trouble, audience=EVERYONE, is_later=False)
    if move.changes:
        move.say(f"Trouble arrives: {trouble.name}", about=trouble)
        _arrive(move, kingdom, trouble)


@move_kind("pay_for_surge")
def pay_for_surge(move: Move, trouble: Trouble, cost: str, relation: Relation | None = None) -> None:
    """With no cost chosen, a die chooses."""
    kingdom = _require_open(move, trouble)
    if not trouble.owes_damage:
        raise Refused("It has done its damage already.")
    move.set(trouble, effect="", audience=EVERYONE, is_later=False, is_complication=False)
    dice = None
    if not cost:
        die = roll_die(6, move.rng)
        cost = surge_cost(die)
        dice = Dice(faces=[die], counted=[0])
    move.say(f"{trouble.name} strikes", dice=dice)
    if cost == "relations":
        if relation is None:
            raise Refused("Choose the faction.", "relation")
        shift_relations(move, relation, Sum.of(trouble.name, -1))
    else:
        _label, change = SURGE_COSTS[cost]
        stats.change_stat(move, kingdom, cost, change, trouble.name)


def _ignore(
    move: Move, kingdom: Kingdom, treasure: int, standing: int, relation: Relation | None, snub: str
) -> None:
    """`snub` is what letting someone down costs: Standing, relations, or nothing."""
    standing_lost = Sum().plus("Ignoring it", standing)
    if snub:
        if relation is None:
            raise Refused("Choose who is let down.", "relation")
        if snub == "relations":
            shift_relations(move, relation, Sum.of("Let down", -1))
        elif snub == "standing":
            standing_lost = standing_lost.plus("Their Tier", relation.their_tier)
    stats.pay(move, kingdom, "treasure", Sum().plus("Ignoring it", treasure))
    stats.pay(move, kingdom, "standing", standing_lost)


def _buy_off(move: Move, kingdom: Kingdom, trouble: Trouble) -> None:
    price = kingdom_modifiers(kingdom).sum(Target.COMPLICATION_PRICE)
    objections = []
    if not price.reasons or not trouble.is_complication:
        objections.append("Nothing lets the kingdom buy this off.")
    objections.append(stats.lacks(kingdom, "standing", price.total))
    move.object_to(*objections)
    stats.pay(move, kingdom, "standing", price)


@move_kind("handle_trouble")
def handle_trouble(
    move: Move,
    trouble: Trouble,
    way: str = "settled",
    subject: Subject | None = None,
    segments: int = 4,
    treasure: int = 0,
    standing: int = 0,
    relation: Relation | None = None,
    snub: str = "",
    happened: str = "",
) -> None:
    kingdom = _require_open(move, trouble)
    if trouble.owes_damage:
        move.object_to("A Destructive Surge does its damage first.")
    move.set(trouble, is_open=False)
    how = WAYS[way]
    if way == "delegated":
        if subject is None:
            raise Refused("Choose the subjects.", "subject")
        how += f" ({subject.name})"
        move.set(subject, acted_in=move.campaign.game_session)
    move.say(f"{how}: {trouble.name}", to=trouble.audience)
    tell_what_happened(move, happened, trouble.audience)
    if way == "ignored":
        _ignore(move, kingdom, treasure, standing, relation, snub)
    elif way == "clock":
        visibility = "secret" if trouble.is_secret else "public"
        start_clock(move, trouble.name, segments, Clock.Kind.PROJECT, visibility)
    elif way == "affair":
        prepare_affair(move, kingdom, trouble.name[: limits.NAME], trouble.text)
    elif way == "bought":
        _buy_off(move, kingdom, trouble)
