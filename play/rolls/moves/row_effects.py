"""What the mark on a random table's row does, such as `{gain-treasure}`, wherever the row is drawn."""

from campaigns import limits
from campaigns.engine.move import Move
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.rules.sums import Sum
from catalogue.rules.book import Row
from dice.service import roll_die
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from play.models import Consequence, Trouble
from play.rolls.moves.scene import present
from princesses.models import Princess
from princesses.moves import tracks
from princesses.rules.sheet import MOST_SPARK

GIFTS = ("heal-harm", "gain-treasure")
"""They leave nothing to resist."""
TROUBLES = ("favour", "destructive-surge")
"""They wait among the kingdom's complications, for the GM to settle."""


def give(move: Move, kingdom: Kingdom, effect: str, cause: str) -> None:
    if effect == "gain-treasure":
        stats.change_treasure(move, kingdom, Sum.of(f"{cause}: 1d4", roll_die(4, move.rng)))
    elif effect == "heal-harm":
        for princess in present(move, kingdom):
            tracks.heal(move, princess, cause)


def stir_spark(move: Move, kingdom: Kingdom, effect: str, text: str, chosen: Princess | None = None) -> None:
    """Call for the rolls that catch or keep Spark. Unless one is chosen, a die picks who loses hers."""
    if effect not in ("regain-spark", "lose-spark"):
        return
    party = [princess for princess in present(move, kingdom) if not princess.is_npc]
    if chosen:
        rollers = [chosen]
    elif effect == "regain-spark":
        rollers = [princess for princess in party if princess.spark < MOST_SPARK]
    elif len(party) > 1:
        rollers = [party[roll_die(len(party), move.rng) - 1]]
    else:
        rollers = party
    for princess in rollers:
        move.require_room(Consequence)
        move.create(Consequence, kind=Consequence.Kind.SURGE, princess=princess, text=text, effect=effect)
        move.say(f"{princess.name} has a roll for Spark to make", about=princess)


def name_and_text(row: Row) -> tuple[str, str]:
    """A complication's row reads "Name: what happens", but a homebrew one need not."""
    name, colon, text = row.text.partition(": ")
    if not colon or len(name) > limits.NAME:
        return "Complication", row.text
    return name, text


def raise_trouble(move: Move, kingdom: Kingdom, row: Row, audience: str = EVERYONE) -> None:
    if row.effect not in TROUBLES:
        return
    move.require_room(Trouble, is_open=True)
    name, text = name_and_text(row)
    trouble = move.create(
        Trouble, kingdom=kingdom, name=name, text=text, effect=row.effect, audience=audience
    )
    move.say(f"A complication for {kingdom.name}: {name}", to=audience, about=trouble)


def apply_drawn(
    move: Move, row: Row, kingdom: Kingdom | None, chosen: Princess | None, audience: str
) -> None:
    """For a row that was drawn by itself, with "Roll on a table"."""
    if not row.effect:
        return
    if kingdom is None:
        move.say("There is no kingdom to apply it to", to=audience)
    elif not move.actor.is_gm:
        move.say("It changes nothing, since a GM did not roll it")
    elif row.effect in TROUBLES:
        raise_trouble(move, kingdom, row, audience)
    elif audience != EVERYONE:
        move.say("It changes nothing, since the players would see the change", to=GMS)
    else:
        give(move, kingdom, row.effect, "The table")
        stir_spark(move, kingdom, row.effect, row.text, chosen)
