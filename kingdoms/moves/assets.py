"""Improvements and boons."""

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from kingdoms.models import Asset, Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import growth


def spend_advance(move: Move, kingdom: Kingdom, owed: str = "", buys: int = 1) -> str:
    """Use up one of what is owed, or else an advance, which may buy several. Returns any objection."""
    if owed and move.add(kingdom, owed, -1):
        return ""
    if not move.add(kingdom, "advances", -1):
        return f"{kingdom.name} has no advance to spend."
    if buys > 1:
        move.add(kingdom, owed, buys - 1)
    return ""


@move_kind("add_asset")
def add_asset(
    move: Move, kingdom: Kingdom, rule: str, choice: str = "", note: str = "", is_free: bool = False
) -> None:
    move.require_gm()
    move.require_room(Asset)
    book, modifiers = book_of(move.campaign), kingdom_modifiers(kingdom)
    entry, room = book[rule], growth.improvement_room(kingdom.land, modifiers)
    price = ("improvements_owed", growth.IMPROVEMENTS_PER_ADVANCE) if entry.kind == "improvement" else ("", 1)
    move.object_to(
        *growth.asset_objections(entry, choice, modifiers.held, room, book),
        "" if is_free else spend_advance(move, kingdom, *price),
    )
    move.create(Asset, kingdom=kingdom, rule=rule, choice=choice, note=note)
    move.say(
        f"{kingdom.name} gains {entry.name}{choice and f' ({book.choice_name(choice)})'}",
        about=kingdom,
        rule=rule,
    )


@move_kind("describe_asset")
def describe_asset(move: Move, asset: Asset, edits: Edits) -> None:
    move.require_gm()
    if revise(move, asset, edits):
        move.say(f"{book_of(move.campaign)[asset.rule].name} is described: {asset.note}")


@move_kind("remove_asset")
def remove_asset(move: Move, asset: Asset) -> None:
    move.require_gm()
    book, kingdom = book_of(move.campaign), move.get(Kingdom, asset.kingdom_id)
    entry, others = book[asset.rule], [book[each.rule] for each in kingdom.assets.exclude(pk=asset.pk)]
    if entry.kind == "measure":
        raise Refused("A measure is ended on the Factions page.")
    if entry not in others:
        move.object_to(
            *(f"{each.name} needs {entry.name}." for each in others if each.details.requires == entry.key)
        )
    move.delete(asset)
    move.say(f"{kingdom.name} loses {entry.name}", about=kingdom)
