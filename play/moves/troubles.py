"""Complications and kingdom-wide surges."""

from campaigns import limits
from campaigns.engine.move import Move
from campaigns.rules.sums import Sum
from catalogue.rules.book import Row
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from play.models import Trouble
from play.moves.wild import break_out, draw_row

DESTRUCTIVE_SURGE = "destructive-surge"
SURGE_COSTS = {"wild": ("Wild +1", 1), "shield": ("Shield −1", -1), "standing": ("Standing −4", -4)}


def add_complication(move: Move, kingdom: Kingdom, row: Row, why: Sum) -> Trouble:
    name, colon, text = row.text.partition(": ")
    if not colon or len(name) > limits.NAME:
        name, text = "Complication", row.text
    trouble = move.create(Trouble, kingdom=kingdom, name=name, text=text, effect=row.effect)
    move.say(f"A complication for {kingdom.name}: {name}", why, about=trouble)
    return trouble


def on_chaos_overflowed(move: Move, kingdom: Kingdom) -> None:
    row = draw_row(move, "kingdom-surges")
    trouble = move.create(
        Trouble, kingdom=kingdom, name="Kingdom-wide surge", text=row.text, effect=row.effect
    )
    move.say(f"A kingdom-wide surge: {row.text}", about=trouble)
    break_out(move, kingdom, row)


def pay_for_surge(move: Move, kingdom: Kingdom, stat: str) -> None:
    stats.change_stat(move, kingdom, stat, SURGE_COSTS[stat][1], "Destructive Surge")


def settle_trouble(move: Move, trouble: Trouble) -> None:
    move.require_gm()
    if trouble.is_open:
        move.set(trouble, is_open=False)
        move.say(f"Dealt with: {trouble.name}", to=trouble.audience, about=trouble)
