from campaigns import picture_files
from campaigns.access import stand_in
from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.links import LinkDirectory
from campaigns.maps.queries import pins_on
from campaigns.maps.targets import audience_of, can_see
from campaigns.models import Map, Pin, Role
from campaigns.pictures import ShrunkPicture
from campaigns.registry import path_to
from campaigns.rules.audience import EVERYONE, GMS, union
from campaigns.search_items import key_of

MOST_PINS = 300
"""On one map."""
NOT_HERS = "Only a GM, or whoever added it, can change this map."


def _require_reader(move: Move, map: Map) -> None:
    # A GM may have hidden it since the view found it. These are the words for one that was removed.
    if not move.actor.sees(map.audience):
        raise Refused("That map is no longer there.")


def _require_keeper(move: Move, map: Map) -> None:
    _require_reader(move, map)
    move.allow(map.may_be_changed_by(move.actor), NOT_HERS)


def _picture_fields(move: Move, picture: ShrunkPicture) -> dict[str, object]:
    digest = picture_files.keep(move.campaign, picture)
    return {"picture": digest, "width": picture.width, "height": picture.height}


def _tell_of_map(move: Move, map: Map, text: str) -> None:
    move.say(text, to=map.audience, about=map, leads_to=key_of(map))


@move_kind("add_map")
def add_map(move: Move, name: str, picture: ShrunkPicture, secret: bool = False) -> str:
    move.allow(move.actor.is_gm or not secret, "Only a GM can add a secret map.")
    audience = GMS if secret else EVERYONE
    # Secret maps have room of their own, so that a full list does not count them aloud.
    move.require_room(Map, audience=audience)
    map = move.create(Map, name=name, audience=audience, author=move.actor, **_picture_fields(move, picture))
    _tell_of_map(move, map, f"A new map: {name}")
    return map.get_absolute_url()


@move_kind("rename_map")
def rename_map(move: Move, map: Map, edits: Edits) -> None:
    _require_keeper(move, map)
    if before := revise(move, map, edits):
        _tell_of_map(move, map, f"The map {before['name']} is now {map.name}")


@move_kind("replace_map_picture")
def replace_picture(move: Move, map: Map, picture: ShrunkPicture) -> None:
    _require_keeper(move, map)
    if picture.digest != map.picture:
        move.set(map, **_picture_fields(move, picture))
        _tell_of_map(move, map, f"The map {map.name} has a new picture")


@move_kind("reveal_map")
def reveal_map(move: Move, map: Map) -> None:
    move.require_gm()
    if map.is_secret:
        move.require_room(Map, audience=EVERYONE)
        move.set(map, audience=EVERYONE)
        _tell_of_map(move, map, f"A map is revealed: {map.name}")


@move_kind("hide_map")
def hide_map(move: Move, map: Map) -> None:
    move.require_gm()
    if not map.is_secret:
        move.set(map, audience=GMS)
        _tell_of_map(move, map, f"The map {map.name} is now secret")


@move_kind("remove_map")
def remove_map(move: Move, map: Map) -> str:
    # Not for whoever added it: it may hold pins that she knows nothing of.
    move.require_gm()
    move.confirm(f"Remove {map.name}, with its pins? The chronicle can undo this.", button="Remove it")
    for pin in move.all(map.pins.all()):
        move.delete(pin)
    move.delete(map)
    move.say(f"A map is removed: {map.name}", to=map.audience)
    return path_to(map, "maps")


def _name_of(move: Move, pin: Pin) -> str:
    if pin.label:
        return pin.label
    item = LinkDirectory(move.actor).follow("", pin.target)
    return item.name if item else "Something that has gone"


def _require_pin(move: Move, pin: Pin) -> Map:
    """Returns its map."""
    if not move.actor.sees(pin.audience_for(())):
        raise Refused("That pin is no longer there.")
    return move.get(Map, pin.map_id)


def _tell_of_pin(move: Move, pin: Pin, map: Map, text: str) -> None:
    move.say(text, to=pin.audience_for(()), about=map, leads_to=key_of(map))


@move_kind("add_pin")
def add_pin(
    move: Move, map: Map, x: int, y: int, target: str = "", label: str = "", secret: bool = False
) -> None:
    _require_reader(move, map)
    move.allow(move.actor.is_gm or not secret, "Only a GM can add a secret pin.")
    if not (target or label):
        raise Refused("Choose what to pin, or give the pin a label.", "target")
    if target and not can_see(move.actor, target):
        raise Refused("That is not one of the choices any more.", "target")
    # Only those that she sees, so that a full map does not count the secret ones aloud.
    if len(pins_on(move.actor, map)) >= MOST_PINS:
        raise Refused(f"A map holds at most {MOST_PINS} pins. Remove one first.")
    audience = GMS if secret else EVERYONE
    pin = move.create(
        Pin, map=map, target=target, label=label, x=x, y=y, audience=audience, author=move.actor
    )
    _tell_of_pin(move, pin, map, f"{_name_of(move, pin)} is pinned on {map.name}")


@move_kind("move_pin", is_quiet=True)
def move_pin(move: Move, pin: Pin, x: int, y: int) -> None:
    map = _require_pin(move, pin)
    if (x, y) != (pin.x, pin.y):
        # One step along a straight line sets only one of the two, and an undo must not mix two places.
        move.rely_on(pin, "x", "y")
        move.set(pin, x=x, y=y)
        _tell_of_pin(move, pin, map, f"{_name_of(move, pin)} is moved on {map.name}")


@move_kind("label_pin", is_quiet=True)
def label_pin(move: Move, pin: Pin, edits: Edits) -> None:
    map = _require_pin(move, pin)
    was = _name_of(move, pin)
    if revise(move, pin, edits):
        if not (pin.target or pin.label):
            raise Refused("This pin leads nowhere, so it needs a label.", "label")
        _tell_of_pin(move, pin, map, f"The pin {was} on {map.name} is now {_name_of(move, pin)}")


@move_kind("reveal_pin")
def reveal_pin(move: Move, pin: Pin) -> None:
    """Its target stays as secret as it was, and the pin then waits for that."""
    move.require_gm()
    map = _require_pin(move, pin)
    if pin.is_secret:
        move.set(pin, audience=EVERYONE)
        _tell_of_pin(move, pin, map, f"Revealed on {map.name}: {_name_of(move, pin)}")


@move_kind("hide_pin")
def hide_pin(move: Move, pin: Pin) -> None:
    move.require_gm()
    map = _require_pin(move, pin)
    if not pin.is_secret:
        move.set(pin, audience=GMS)
        _tell_of_pin(move, pin, map, f"The pin {_name_of(move, pin)} on {map.name} is now secret")


@move_kind("remove_pin")
def remove_pin(move: Move, pin: Pin) -> None:
    map = _require_pin(move, pin)
    move.allow(pin.may_be_removed_by(move.actor), "Only a GM, or whoever placed it, can remove this pin.")
    _tell_of_pin(move, pin, map, f"{_name_of(move, pin)} is taken off {map.name}")
    move.delete(pin)


def repoint_pins(move: Move, old_key: str, new_key: str) -> None:
    """When two records become one. Call it while the old one is still there.

    A pin that was hidden only because its old target was secret becomes a secret pin.
    """
    pins = move.all(move.campaign.pin_set.filter(target=old_key))
    if not pins:
        return
    saw_the_old = audience_of(move.campaign, old_key)
    is_there = can_see(stand_in(move.campaign, Role.GM), old_key)
    would_reveal = is_there and union(saw_the_old, audience_of(move.campaign, new_key)) != saw_the_old
    for pin in pins:
        move.set(pin, target=new_key, audience=GMS if would_reveal else pin.audience)
