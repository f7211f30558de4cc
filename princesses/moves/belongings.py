"""Hold, items and a princess's weapon."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from princesses.models import Hold, Item, Princess
from princesses.moves.tracks import owner_of, require_holder


@move_kind("gain_hold")
def gain_hold(move: Move, princess: Princess, name: str, count: int) -> None:
    require_holder(move, princess)
    if known := princess.holds.filter(name=name).first():
        added = move.add(move.own(known), "count", count)
        if added < count:
            raise Refused(f"She can have at most {limits.COUNTER} hold on one thing.", "count")
    else:
        move.require_room(Hold)
        move.create(Hold, princess=princess, name=name, count=count)
    move.say(f"{princess.name} gains {count} hold on {name}", about=princess)


@move_kind("spend_hold")
def spend_hold(move: Move, hold: Hold, question: str = "") -> None:
    princess = owner_of(move, hold)
    left = max(0, hold.count - 1)
    if left:
        move.add(hold, "count", -1, low=1)
    else:
        move.delete(hold)
    asked = f": “{question}”" if question else ""
    move.say(f"{princess.name} spends 1 hold on {hold.name}, leaving {left}{asked}", about=princess)


@move_kind("drop_hold")
def drop_hold(move: Move, hold: Hold) -> None:
    princess = owner_of(move, hold)
    move.delete(hold)
    move.say(f"{princess.name} gives up her hold on {hold.name}", about=princess)


@move_kind("add_item")
def add_item(
    move: Move, princess: Princess, name: str, is_fine: bool = False, lasts_the_affair: bool = False
) -> None:
    require_holder(move, princess)
    move.require_room(Item)
    move.create(Item, princess=princess, name=name, is_fine=is_fine, lasts_the_affair=lasts_the_affair)
    move.say(f"{princess.name} now carries {name}", about=princess)


@move_kind("remove_item")
def remove_item(move: Move, item: Item) -> None:
    princess = owner_of(move, item)
    move.delete(item)
    move.say(f"{princess.name} no longer carries {item.name}", about=princess)


@move_kind("mark_weapon")
def mark_weapon(move: Move, princess: Princess, is_lost: bool) -> None:
    require_holder(move, princess)
    if princess.weapon_lost != is_lost:
        move.set(princess, weapon_lost=is_lost)
        verb = "loses" if is_lost else "finds"
        move.say(f"{princess.name} {verb} her weapon", about=princess)
