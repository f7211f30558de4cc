"""Tier, focus and the shields."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.registry import Event
from campaigns.rules.sums import Sum, counted
from catalogue.queries import book_of
from catalogue.rules.conditions import Condition
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.queries.kingdoms import kingdom_modifiers, tier_needs
from kingdoms.rules import growth


@move_kind("advance_tier")
def advance_tier(move: Move, kingdom: Kingdom) -> None:
    move.require_gm()
    if kingdom.tier >= growth.ESTABLISHED:
        raise Refused(f"{kingdom.name} is established already.")
    needs = tier_needs(kingdom)
    forbidden = kingdom_modifiers(kingdom).when(Condition.ADVANCE_TIER).objection()
    move.object_to(forbidden, *(need.objection for need in needs))
    move.add(kingdom, "tier", 1)
    move.emit(Event.TALLY, kingdom, "growth", 1)
    if kingdom.tier == growth.ESTABLISHED:
        move.say(f"{kingdom.name} is established, and joins the controlled lands", about=kingdom)
    else:
        move.say(f"{kingdom.name} advances to Tier {kingdom.tier}", about=kingdom)
    for need in needs:
        if need.is_paid:
            stats.pay(move, kingdom, need.stat, need.needs)


@move_kind("change_focus")
def change_focus(move: Move, kingdom: Kingdom, focus: str) -> None:
    move.require_gm()
    if focus == kingdom.focus:
        raise Refused("That is its focus already.", "focus")
    move.object_to(stats.lacks(kingdom, "standing", growth.FOCUS_COST))
    move.set(kingdom, focus=focus)
    move.say(f"{kingdom.name} is now a kingdom of {book_of(move.campaign)[focus].name}", about=kingdom)
    stats.pay(move, kingdom, "standing", Sum.of("A new focus", growth.FOCUS_COST))


@move_kind("damage_shields")
def damage_shields(move: Move, kingdom: Kingdom) -> None:
    move.require_gm()
    if not kingdom.shield_damaged:
        move.set(kingdom, shield_damaged=True)
        move.say(f"{kingdom.name}'s shields are damaged", about=kingdom)


def keep_up_shields(move: Move, kingdom: Kingdom) -> None:
    """One job of upkeep: the damage if there is any, or else one problem."""
    if kingdom.shield_damaged:
        move.object_to(stats.lacks(kingdom, "treasure", kingdom.shield))
        move.set(kingdom, shield_damaged=False)
        move.say(f"{kingdom.name}'s damaged shields are mended", about=kingdom)
        cost = Sum.of("Upkeep: 1 for each Shield", kingdom.shield, "topic/shield-upkeep")
        stats.pay(move, kingdom, "treasure", cost)
    elif move.add(kingdom, "shield_problems", -1):
        left = counted(kingdom.shield_problems, "problem")
        move.say(f"A problem with {kingdom.name}'s shields is mended, leaving {left}", about=kingdom)
    else:
        raise Refused("The shields need no mending.")


@move_kind("mend_shields")
def mend_shields(move: Move, kingdom: Kingdom) -> None:
    move.require_gm()
    keep_up_shields(move, kingdom)
