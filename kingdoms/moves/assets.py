"""Improvements and boons."""

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import JournalEntry
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from kingdoms.models import Asset, Kingdom
from kingdoms.queries.experts import has_expert
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import growth


def spend_advance(move: Move, kingdom: Kingdom, owed_field: str = "", buys: int = 1) -> str:
    """Use up one of what the kingdom is owed, or else an advance. Returns any objection.

    If an advance buys several, the rest are owed.
    """
    if owed_field and move.add(kingdom, owed_field, -1):
        return ""
    if not move.add(kingdom, "advances", -1):
        return f"{kingdom.name} has no advance to spend."
    if buys > 1:
        move.add(kingdom, owed_field, buys - 1)
    return ""


def _pay_for(move: Move, kingdom: Kingdom, entry: Rule) -> str:
    if entry.kind == "improvement":
        return spend_advance(move, kingdom, "improvements_owed", buys=growth.IMPROVEMENTS_PER_ADVANCE)
    return spend_advance(move, kingdom)


def _rely_on_expert(move: Move, entry: Rule, chosen: JournalEntry) -> None:
    """The sheet is public, so she must be too."""
    person = move.get(JournalEntry, chosen.pk)
    if not has_expert(entry):
        raise Refused(f"{entry.name} has no expert.", "person")
    if person.kind != JournalEntry.Kind.PERSON or person.is_secret:
        raise Refused("Choose a person whom everyone can see in the journal.", "person")
    move.rely_on(person, "audience", "kind")


@move_kind("add_asset")
def add_asset(
    move: Move,
    kingdom: Kingdom,
    rule: str,
    choice: str = "",
    note: str = "",
    is_free: bool = False,
    is_set_up: bool = False,
    person: JournalEntry | None = None,
) -> None:
    """With `is_set_up` it is copied from paper, where its Land and what it needs may come later."""
    move.require_gm()
    move.require_room(Asset)
    book = book_of(move.campaign)
    entry = book[rule]
    modifiers = kingdom_modifiers(kingdom)
    room = growth.improvement_room(kingdom.land, modifiers)
    if is_set_up:
        objections = growth.repeat_objections(entry, choice, modifiers.held, book)
    else:
        objections = growth.asset_objections(entry, choice, modifiers.held, room, book)
    if not is_free:
        objections.append(_pay_for(move, kingdom, entry))
    move.object_to(*objections)
    if person:
        _rely_on_expert(move, entry, person)
    move.create(Asset, kingdom=kingdom, rule=rule, choice=choice, note=note, person=person)
    chosen = f" ({book.choice_name(choice)})" if choice else ""
    move.say(f"{kingdom.name} gains {entry.name}{chosen}", about=kingdom, rule=rule)


@move_kind("describe_asset")
def describe_asset(move: Move, asset: Asset, edits: Edits) -> None:
    move.require_gm()
    entry = book_of(move.campaign)[asset.rule]
    changed = revise(move, asset, edits)
    if "note" in changed:
        move.say(f"{entry.name} is described: {asset.note}")
    if "person" in changed:
        if asset.person:
            _rely_on_expert(move, entry, asset.person)
        move.say(f"{entry.name} is now {asset.person or 'nobody in particular'}")


@move_kind("remove_asset")
def remove_asset(move: Move, asset: Asset) -> None:
    move.require_gm()
    book = book_of(move.campaign)
    kingdom = move.get(Kingdom, asset.kingdom_id)
    entry = book[asset.rule]
    others = [book[each.rule] for each in kingdom.assets.exclude(pk=asset.pk)]
    if entry.kind == "measure":
        raise Refused("A measure is ended on the Factions page.")
    is_last_copy = entry not in others
    if is_last_copy:
        dependants = [other for other in others if other.details.requires == entry.key]
        move.object_to(*(f"{other.name} needs {entry.name}." for other in dependants))
    move.delete(asset)
    move.say(f"{kingdom.name} loses {entry.name}", about=kingdom)
