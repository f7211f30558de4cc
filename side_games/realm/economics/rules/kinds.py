"""The orders that a realm can give, in the order in which they resolve."""

from dataclasses import dataclass

from side_games.realm.rules.actions import ACTIONS, FRONTS
from side_games.realm.rules.stats import STATS

ACTIONS_A_TURN = 3
MOST_BOOST = 20
STAT_OF = {"diplomacy": "economy", "intrigue": "loyalty", "military": "stability"}


@dataclass(frozen=True)
class Kind:
    name: str
    label: str
    action: str
    """Its name in `ACTIONS`. The Settlement action has several kinds of order."""
    hint: str
    front: str = ""

    @property
    def is_deal(self) -> bool:
        return self.front == "diplomacy" and self.name != "announce"

    @property
    def rolls(self) -> bool:
        return bool(self.front) and self.name not in ("trade-land", "trade-route", "treaty")


def _action(name: str, hint: str) -> Kind:
    front = next((front for front, options in FRONTS.items() if name in options), "")
    return Kind(name, ACTIONS[name], name, hint, front)


_KINDS = (
    _action("avoid-stagnation", "Lifts every penalty for stagnation."),
    _action(
        "taxation", "1 Funding for each settlement level. A second time costs 1 on all stats for 1d3 turns."
    ),
    _action("quell", "Drops a demand, for 1 Funding and 1 Loyalty for 1d4 turns."),
    _action("gather", "Makes a resource, to spend later on a check."),
    _action("discovery", "Takes 2 actions, and Size times its multiplier in Funding."),
    _action("treaty", "Ends a war, if they agree."),
    _action("announce", "Gives advantage on the action that you name, within 12 turns."),
    _action("marriage", "+1 Loyalty, and +1 on Diplomacy with them, if they agree."),
    _action(
        "trade-route", "Pays the poorer realm each turn and gives the richer a hold on it, if they agree."
    ),
    _action("trade-discovery", "Each realm teaches the other a discovery, if they agree."),
    _action("trade-land", "Swaps two areas, apart from hexes with settlements, if they agree."),
    _action("mercenaries", "Hires an army for next turn at about 2 Funding a point, if they agree."),
    _action("spy-network", "Plants spies in a settlement. Its level counts against the check."),
    _action("heist", "Takes 2 actions and a spy network, and copies a discovery."),
    _action("steal", "Takes 1d4 Funding for each success."),
    _action("incident", "Makes them believe that they have caught another realm's spies."),
    _action("manipulation", "Nudges the outcome of their Difficulty check."),
    _action("conflict", "One army fights an enemy's. The loser's Stability suffers."),
    _action("raid", "One army plunders an area, unless it is defended."),
    _action("siege", "One army besieges a settlement, against 10 plus its level. This declares war."),
    _action("take-land", "One army claims an area: unowned land that you have explored, or another realm's."),
    Kind("found", "Found a Settlement", "settlement", "On a hex of yours that is next to no settlement."),
    Kind("improve", "Improve a Settlement", "settlement", "As many levels as you can pay for, up to 10."),
    Kind("spread", "Spread a Settlement", "settlement", "From level 10, to a hex beside it or underground."),
    Kind("respecialise", "Change a Specialisation", "settlement", "Lets you change one, this turn or next."),
)
KINDS = {kind.name: kind for kind in _KINDS}

MEDDLING = {
    "penalty-up": "Raise a temporary modifier by 1",
    "penalty-down": "Lower a temporary modifier by 1",
    "duration-up": "Lengthen a duration by 1",
    "duration-down": "Shorten a duration by 1",
    "funding-up": "Raise the Funding gained by 1",
    "funding-down": "Lower the Funding gained by 1",
}
ANNOUNCEABLE = {kind.name: kind.label for kind in _KINDS if kind.rolls and kind.name != "announce"}
STAT_NAMES = {stat: stat.capitalize() for stat in STATS}
CHOICES = MEDDLING | ANNOUNCEABLE | STAT_NAMES
