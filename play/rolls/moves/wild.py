"""What wild magic costs, and the surges that it sets off."""

from campaigns.engine.move import Move
from campaigns.registry import Event
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.book import Row
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from dice.service import roll_die
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers
from play.models import Consequence, Roll
from play.rolls.moves import row_effects
from play.rolls.moves.filling import filled
from play.rolls.moves.scene import host, own_scene, present
from play.rolls.rules.magic import has_doubles
from princesses.models import Princess
from princesses.moves import tracks

_OWN_KINDS = ("ability", "scar", "companion", "court")


def draw_row(move: Move, table: str) -> Row:
    rows = book_of(move.campaign).rows(table)
    move.gm_undo_only = True
    return rows[roll_die(len(rows), move.rng) - 1]


def own_entries(move: Move, princess: Princess) -> Modifiers:
    """A princess's, without her kingdom's, for a moment at which those act once for everyone."""
    modifiers = tracks.read_sheet(move, princess).modifiers
    return modifiers.only(*(held for held in modifiers.held if held.rule.kind in _OWN_KINDS))


def break_out(move: Move, kingdom: Kingdom, row: Row) -> None:
    """What any surge does, local or kingdom-wide."""
    move.emit(Event.TALLY, kingdom, "surges", 1)
    row_effects.give(move, kingdom, row.effect, "The surge")
    for princess in present(move, kingdom):
        tracks.happen_to(move, princess, own_entries(move, princess).when(Condition.SURGE), kingdom)
    stats.happen(move, kingdom, kingdom_modifiers(kingdom).when(Condition.SURGE))


def channel(move: Move, princess: Princess, roll: Roll, dice: int, surge: int = 0) -> None:
    """`surge` is a row that was drawn for this roll before it was amended."""
    kingdom = host(move, princess)
    scene = own_scene(move, kingdom)
    if move.campaign.wild_dice_wait:
        move.add(scene, "wild_dice", dice)
    else:
        stats.change_chaos(move, kingdom, Sum.of("Wild dice", dice, "topic/wild-magic"))
    if not has_doubles(roll.faces):
        return
    row = book_of(move.campaign).row("local-surges", surge) if surge else draw_row(move, "local-surges")
    row = filled(move, row, kingdom)
    move.set(roll, surge=row.number)
    move.add(scene, "surges", 1)
    move.say(f"Doubles! A wild surge: {row.text}")
    break_out(move, kingdom, row)
    row_effects.raise_trouble(move, kingdom, row)
    if row.effect not in (*row_effects.GIFTS, *row_effects.TROUBLES):
        move.create(
            Consequence,
            kind=Consequence.Kind.SURGE,
            princess=princess,
            roll=roll,
            text=row.text,
            effect=row.effect,
        )


def calm(move: Move, princess: Princess, kingdom: Kingdom, before: int) -> None:
    """Call after something that the princess did may have taken Chaos down from `before`."""
    removed = before - kingdom.chaos
    if removed > 0:
        modifiers = tracks.read_sheet(move, princess).modifiers.when(Condition.CALMED)
        tracks.happen_to(move, princess, modifiers.counting({Count.CHAOS_REMOVED: removed}), kingdom)


def apply_entries(move: Move, princess: Princess, modifiers: Modifiers) -> None:
    """What a princess's entries do at once on a roll, or by their buttons."""
    kingdom = host(move, princess)
    before = kingdom.chaos
    tracks.happen_to(move, princess, modifiers, kingdom)
    if modifiers.sum(Target.CHAOS_NOW).total < 0:
        calm(move, princess, kingdom, before)
