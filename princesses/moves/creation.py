"""A new princess, made by the rules or copied from a sheet that already exists."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Member
from catalogue.queries import book_of
from kingdoms.models import Kingdom
from princesses.models import Belief, BonusDot, Princess
from princesses.moves.tracks import read_sheet, require_holder
from princesses.moves.traits import put_on_sheet
from princesses.queries import bonus_dots_owed
from princesses.rules.creation import Pick, dots_mistake

NPC_STAYS = "An NPC stays with the GM."


def _add_princess(move: Move, holder: Member | None, is_npc: bool, **fields: Any) -> Princess:
    move.allow(move.actor.is_gm or holder is move.actor, "Only a GM makes a princess for someone else.")
    if is_npc:
        move.require_gm()
        if holder and not holder.is_gm:
            raise Refused(NPC_STAYS, "holder")
    move.require_room(Princess)
    return move.create(Princess, holder=holder, is_npc=is_npc, **fields)


@move_kind("create_princess")
def create_princess(
    move: Move,
    court: str,
    kingdom: Kingdom,
    holder: Member | None,
    dots: Mapping[str, int],
    ability: str,
    companion: str = "",
    scar: str = "",
    *,
    choice: str = "",
    companion_name: str = "",
    companion_options: Sequence[str] = (),
    is_npc: bool = False,
    predecessor: Princess | None = None,
    **words: str,
) -> str:
    book = book_of(move.campaign)
    if mistake := dots_mistake(book[court], dots):
        raise Refused(mistake, "dots")
    if book[ability].details.court != book[court].slug:
        raise Refused("Her first ability is one of her own court's.", "ability")
    if predecessor:
        require_holder(move, predecessor)
        if not predecessor.retirement or Princess.objects.filter(predecessor=predecessor).exists():
            raise Refused(f"{predecessor.name} has no place to hand on.", "predecessor")
        move.rely_on(predecessor, "retirement")
    princess = _add_princess(
        move, holder, is_npc, kingdom=kingdom, court=court, predecessor=predecessor, **dots, **words
    )
    for pick in (
        Pick(ability, choice, from_the_start=True),
        Pick(companion, name=companion_name, options=companion_options, from_the_start=True),
        Pick(scar, from_the_start=True),
    ):
        if pick.rule:
            put_on_sheet(move, princess, pick)
    after = f", to succeed {predecessor.name}" if predecessor else ""
    move.say(f"{princess.name} the {book[court].name} comes to {kingdom.name}{after}", about=princess)
    return princess.get_absolute_url()


@move_kind("enter_princess")
def enter_princess(
    move: Move,
    kingdom: Kingdom,
    holder: Member | None,
    picks: Sequence[Pick] = (),
    beliefs: Sequence[str] = (),
    has_boon_dots: bool = True,
    is_npc: bool = False,
    **values: Any,
) -> str:
    """A princess copied from her sheet as it stands, with no costs and no cascades."""
    princess = _add_princess(move, holder, is_npc, kingdom=kingdom, **values)
    for pick in picks:
        put_on_sheet(move, princess, pick)
    move.require_room(Belief)
    for text in beliefs:
        move.create(Belief, princess=princess, text=text)
    sheet = read_sheet(move, princess)
    limit = sheet.stress_limit.total
    if princess.stress >= limit:
        raise Refused(f"Her Stress clears when it reaches {limit}, so enter at most {limit - 1}.", "stress")
    if has_boon_dots:
        # The dots are in the numbers that were typed, so they are only recorded as placed.
        for boon in bonus_dots_owed(princess, sheet):
            move.create(BonusDot, princess=princess, rule=boon.key)
    court = book_of(move.campaign)[princess.court]
    move.say(f"{princess.name} the {court.name} is entered as a princess of {kingdom.name}", about=princess)
    return princess.get_absolute_url()
