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
from catalogue.rules.targets import Target
from dice.service import roll_die
from factions.models import Relation
from factions.moves.relations import shift_relations
from kingdoms.models import Kingdom, Subject
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.aftermath.rules import complication_roll
from play.models import Trouble
from play.prep.moves import prepare_affair
from play.rolls.moves.wild import break_out, draw_row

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
    name, colon, text = row.text.partition(": ")
    if not colon or len(name) > limits.NAME:
        name, text = "Complication", row.text
    name = f"{name} ({cause[: limits.NAME]})" if cause else name
    trouble = move.create(Trouble, kingdom=kingdom, name=name, text=text, effect=row.effect, **fields)
    move.say(f"A complication for {kingdom.name}: {name}", why, to=trouble.audience, about=trouble)


def roll_extra_complications(move: Move, kingdom: Kingdom, causes: Sum) -> None:
    move.gm_undo_only |= causes.total > 0
    for cause in causes:
        for _ in range(cause.amount):
            roll = complication_roll(roll_die(6, move.rng), chaos=0)
            add_complication(
                move, kingdom, book_of(move.campaign).row("complications", roll.total), roll, cause.label
            )


def surge_through(move: Move, kingdom: Kingdom) -> None:
    row = draw_row(move, "kingdom-surges")
    fields = {"name": "Kingdom-wide surge", "text": row.text, "effect": row.effect, "is_complication": False}
    move.say(f"A kingdom-wide surge: {row.text}", about=move.create(Trouble, kingdom=kingdom, **fields))
    break_out(move, kingdom, row)


def _open(move: Move, trouble: Trouble) -> Kingdom:
    move.require_gm()
    if not trouble.is_open:
        raise Refused("That is off the list already.")
    return move.get(Kingdom, trouble.kingdom_id)


@move_kind("spring_trouble")
def spring_trouble(move: Move, trouble: Trouble) -> None:
    _open(move, trouble)
    move.set(trouble, audience=EVERYONE, is_later=False)
    if move.changes:
        move.say(f"Trouble arrives: {trouble.name}", about=trouble)


def _needs(row: Any, field: str, message: str) -> Any:
    if row is None:
        raise Refused(message, field)
    return row


@move_kind("pay_for_surge")
def pay_for_surge(move: Move, trouble: Trouble, cost: str, relation: Relation | None = None) -> None:
    """With no cost chosen, a die chooses."""
    kingdom = _open(move, trouble)
    if not trouble.owes_damage:
        raise Refused("It has done its damage already.")
    move.set(trouble, effect="", audience=EVERYONE, is_later=False, is_complication=False)
    dice = None
    if not cost:
        die = roll_die(6, move.rng)
        cost = "wild" if die <= 3 else "shield" if die <= 5 else "standing"
        dice = Dice(faces=[die], counted=[0])
    move.say(f"{trouble.name} strikes", dice=dice)
    if cost == "relations":
        shift_relations(move, _needs(relation, "relation", "Choose the faction."), Sum.of(trouble.name, -1))
    else:
        stats.change_stat(move, kingdom, cost, SURGE_COSTS[cost][1], trouble.name)


def _ignore(
    move: Move, kingdom: Kingdom, treasure: int, standing: int, relation: Relation | None, snub: str
) -> None:
    if snub:
        relation = _needs(relation, "relation", "Choose who is let down.")
    if relation and snub == "relations":
        shift_relations(move, relation, Sum.of("Let down", -1))
    fame = (
        Sum()
        .plus("Ignoring it", standing)
        .plus("Their Tier", relation.their_tier if relation and snub == "standing" else 0)
    )
    stats.pay(move, kingdom, "treasure", Sum().plus("Ignoring it", treasure))
    stats.pay(move, kingdom, "standing", fame)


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
) -> None:
    kingdom = _open(move, trouble)
    if trouble.owes_damage:
        move.object_to("A Destructive Surge does its damage first.")
    move.set(trouble, is_open=False)
    who = f" ({_needs(subject, 'subject', 'Choose the subjects.').name})" if way == "delegated" else ""
    move.say(f"{WAYS[way]}{who}: {trouble.name}", to=trouble.audience)
    if way == "delegated" and subject:
        move.set(subject, acted_in=move.campaign.game_session)
    elif way == "ignored":
        _ignore(move, kingdom, treasure, standing, relation, snub)
    elif way == "clock":
        start_clock(
            move, trouble.name, segments, Clock.Kind.PROJECT, "secret" if trouble.is_secret else "public"
        )
    elif way == "affair":
        prepare_affair(move, kingdom, trouble.name[: limits.NAME], trouble.text)
    elif way == "bought":
        price = kingdom_modifiers(kingdom).sum(Target.COMPLICATION_PRICE)
        move.object_to(
            "Nothing lets the kingdom buy this off." * (not price.reasons or not trouble.is_complication),
            stats.lacks(kingdom, "standing", price.total),
        )
        stats.pay(move, kingdom, "standing", price)
