"""Companions, and corrections to what is on a sheet."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from catalogue.rules.targets import Target
from princesses.models import Princess, Trait
from princesses.moves.tracks import owner_of, pay_spark, read_sheet, rely_on_entries, require_holder
from princesses.queries import traits_of
from princesses.rules.companions import GEM_COST, can_turn_to_gem
from princesses.rules.creation import Pick


def put_on_sheet(move: Move, princess: Princess, pick: Pick) -> Trait:
    move.require_room(Trait, princess=princess)
    entry = book_of(move.campaign)[pick.rule]
    if entry.kind == "scar" and princess.traits.filter(rule=pick.rule).exists():
        raise Refused(f"She bears {entry.name} already.", "rule")
    return move.create(
        Trait,
        princess=princess,
        rule=pick.rule,
        choice=pick.choice,
        name=pick.name,
        options=list(pick.options),
        from_the_start=pick.from_the_start,
    )


def _name_of(move: Move, trait: Trait) -> str:
    entry = book_of(move.campaign)[trait.rule]
    return f"{trait.name} the {entry.name}" if trait.name else entry.name


@move_kind("add_trait")
def add_trait(move: Move, princess: Princess, pick: Pick) -> None:
    """A correction: it costs nothing and sets nothing off."""
    require_holder(move, princess)
    entry = book_of(move.campaign)[pick.rule]
    copies = princess.traits.filter(rule=pick.rule).count()
    if entry.kind == "ability" and entry.details.takes and copies >= entry.details.takes:
        move.object_to(f"She cannot take {entry.name} again.")
    trait = put_on_sheet(move, princess, pick)
    move.say(f"{princess.name}'s sheet is corrected: {_name_of(move, trait)} is added", about=princess)


@move_kind("remove_trait")
def remove_trait(move: Move, trait: Trait) -> None:
    princess = owner_of(move, trait)
    move.delete(trait)
    move.say(f"{princess.name}'s sheet is corrected: {_name_of(move, trait)} is removed", about=princess)


@move_kind("revise_trait")
def revise_trait(move: Move, trait: Trait, pick: Pick) -> None:
    """What was chosen with it. The entry itself stays."""
    princess = owner_of(move, trait)
    move.set(trait, choice=pick.choice, name=pick.name, options=list(pick.options))
    if move.changes:
        move.say(f"{princess.name}'s sheet is edited: {_name_of(move, trait)}", about=princess)


@move_kind("gain_companion")
def gain_companion(move: Move, princess: Princess, pick: Pick) -> None:
    require_holder(move, princess)
    companions = [trait.rule for trait in traits_of(princess, "companion")]
    sheet = read_sheet(move, princess)
    objections = []
    if len(companions) >= sheet.companion_slots:
        objections.append("She has no room for another companion.")
    if pick.rule in companions:
        objections.append("She already has a companion of that type.")
    move.object_to(*objections)
    if companions:
        rely_on_entries(move, princess, [line.rule for line in sheet.modifiers.sum(Target.COMPANION_SLOTS)])
    trait = put_on_sheet(move, princess, pick)
    move.say(f"{princess.name} gains a companion: {_name_of(move, trait)}", about=princess)


@move_kind("turn_to_gem")
def turn_to_gem(move: Move, fairy: Trait) -> None:
    princess = owner_of(move, fairy)
    if not can_turn_to_gem(fairy.rule):
        raise Refused("Only a fairy turns into a gem.")
    if not fairy.is_gem:
        move.set(fairy, is_gem=True)
        move.say(f"{princess.name}'s companion, {_name_of(move, fairy)}, turns into a gem", about=princess)


@move_kind("restore_fairy")
def restore_fairy(move: Move, fairy: Trait) -> None:
    princess = owner_of(move, fairy)
    if fairy.is_gem:
        move.set(fairy, is_gem=False)
        move.say(f"{princess.name} restores {_name_of(move, fairy)}", about=princess)
        pay_spark(move, princess, GEM_COST)
