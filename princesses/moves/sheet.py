"""Creating a princess, and the lasting changes to her sheet."""

from collections.abc import Mapping

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Member
from catalogue.queries import book_of
from catalogue.rules.actions import ATTRIBUTE_OF
from kingdoms.models import Kingdom
from princesses.models import Princess, Trait
from princesses.moves.tracks import read_sheet, require_holder
from princesses.queries import abilities_open_to
from princesses.rules.creation import dots_mistake
from princesses.rules.sheet import MOST_DOTS


def create_princess(
    move: Move,
    court: str,
    kingdom: Kingdom,
    holder: Member | None,
    dots: Mapping[str, int],
    ability: str,
    companion: str = "",
    scar: str = "",
    **words: str,
) -> str:
    move.allow(move.actor.is_gm or holder is move.actor, "Only a GM makes a princess for someone else.")
    move.require_room(Princess)
    book = book_of(move.campaign)
    if mistake := dots_mistake(book[court], dots):
        raise Refused(mistake, "dots")
    if book[ability].details.court != book[court].slug:
        raise Refused("Her first ability is one of her own court's.", "ability")
    princess = move.create(Princess, kingdom=kingdom, holder=holder, court=court, **dots, **words)
    for rule in filter(None, (ability, companion, scar)):
        move.create(Trait, princess=princess, rule=rule, from_the_start=True)
    move.say(f"{princess.name} the {book[court].name} comes to {kingdom.name}", about=princess)
    return princess.get_absolute_url()


def edit_princess(move: Move, princess: Princess, edits: Edits) -> None:
    require_holder(move, princess)
    if before := revise(move, princess, edits):
        move.say(f"{princess.name}'s sheet is edited: {describe(princess, before)}", about=princess)


def hand_over(move: Move, princess: Princess, holder: Member | None) -> None:
    move.require_gm()
    if princess.holder_id != (holder and holder.pk):
        move.set(princess, holder=holder)
        move.say(f"{holder.name if holder else 'The GM'} now holds {princess.name}", about=princess)


def raise_action(move: Move, princess: Princess, action: str) -> None:
    require_holder(move, princess)
    attribute, dots = ATTRIBUTE_OF[action], getattr(princess, action)
    if dots == MOST_DOTS:
        raise Refused(f"No Action goes above {MOST_DOTS}.", "action")
    cap = read_sheet(move, princess).action_cap(attribute)
    move.object_to(
        "" if getattr(princess, f"{attribute}_advances") else f"She has no {attribute.capitalize()} advance.",
        f"{action.capitalize()} stops at {cap} without Mastery." if dots >= cap else "",
    )
    move.add(princess, f"{attribute}_advances", -1)
    move.add(princess, action, 1, high=MOST_DOTS)
    move.say(f"{princess.name} raises {action.capitalize()} to {dots + 1}", about=princess)


def learn_ability(move: Move, princess: Princess, rule: str) -> None:
    require_holder(move, princess)
    entry = book_of(move.campaign)[rule]
    move.object_to(
        "" if princess.heart_advances else "She has no Heart advance.",
        "" if entry in abilities_open_to(princess) else f"{entry.name} is not open to her.",
    )
    move.add(princess, "heart_advances", -1)
    move.create(Trait, princess=princess, rule=rule)
    move.say(f"{princess.name} learns {entry.name}", about=princess)


def take_scar(move: Move, princess: Princess, rule: str) -> None:
    require_holder(move, princess)
    move.object_to("" if princess.scars_owed else "She owes no heart scar.")
    move.add(princess, "scars_owed", -1)
    move.create(Trait, princess=princess, rule=rule)
    move.say(f"{princess.name} bears a heart scar: {book_of(move.campaign)[rule].name}", about=princess)
