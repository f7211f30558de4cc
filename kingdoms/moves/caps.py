"""A cap that falls below what it counts, as Treasure's does when a kingdom loses a Vault."""

from collections.abc import Iterable

from campaigns.engine.changes import Change, model_of, touches
from campaigns.engine.move import Move
from campaigns.rules.sums import Sum
from catalogue.models import Homebrew
from catalogue.queries import book_of
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.moves.stats import change_treasure
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules.stats import treasure_cap


def bears_on(move: Move, changes: Iterable[Change], target: Target) -> bool:
    """Whether these changes edit the rules, or add or remove an entry that modifies the target."""
    for change in changes:
        if change["model"] == Homebrew._meta.label_lower:
            return True
        key = change["old"].get("rule") or change["new"].get("rule")
        if key and any(each.target == target for each in book_of(move.campaign)[key].modifiers):
            return True
    return False


def _may_lower_treasure_cap(move: Move) -> bool:
    # A GM who copies a sheet from paper may type its Treasure first, and then add the Vaults one by one.
    changes = [each for each in move.changes if each["op"] != "create" or model_of(each) is Homebrew]
    return bears_on(move, changes, Target.TREASURE_CAP) or touches(changes, [], {Kingdom: ["focus"]})


def on_move_ending(move: Move) -> None:
    if not (move.actor.is_gm and _may_lower_treasure_cap(move)):
        return
    for kingdom in move.all(move.campaign.kingdom_set.all()):
        cap = treasure_cap(kingdom_modifiers(kingdom)).total
        excess = kingdom.treasure - cap
        if excess > 0:
            move.confirm(
                f"{kingdom.name} will lose {excess} Treasure.",
                [f"It has {kingdom.treasure}, and can then hold only {cap}."],
                "Lose it",
            )
            change_treasure(move, kingdom, Sum.of(f"Lost over the cap of {cap}", -excess, "topic/treasure"))
