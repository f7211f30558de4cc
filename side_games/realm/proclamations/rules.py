"""What a sentence can do, what the check asks, and what silence costs."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from campaigns.rules.sums import Sum
from side_games.realm.rules.actions import ACTIONS, FRONTS
from side_games.realm.rules.checks import USUAL_DC
from side_games.realm.rules.hexes import Place, neighbours

MOST_SENTENCES = 4
MOST_BOUNTIES = 10
FUNDING_PER_POINT = 2
BROKEN_PROMISE_TURNS = 4
OFFERED_PEACE = "offered-peace"
"""The flag of a realm that has declared for peace, and waits for its enemy to do so."""
STAGNATION = "stagnation"
STAGNATION_FUNDING = 3
TURNS_OF_GRACE = 4
PROMISES = {front: f"Any {front.capitalize()} action" for front in FRONTS} | ACTIONS


@dataclass(frozen=True)
class Power:
    label: str
    hint: str
    needs: tuple[str, ...] = ()
    """The details that a sentence with this power must give."""
    is_first_only: bool = False


_BOUNTY = "Each turn a Loyalty check, plus the Funding offered, may fulfil it."
POWERS = {
    "words": Power("Only words", "The sentence changes nothing."),
    "invest": Power(
        "Raise a stat", "Each point costs 2 Funding, and is for good.", ("stat", "amount"), is_first_only=True
    ),
    "cash": Power(
        "Sell a stat",
        "Each point brings 2 Funding, and is gone for good.",
        ("stat", "amount"),
        is_first_only=True,
    ),
    "announce": Power(
        "Announce an action",
        "It has advantage once this turn. If you do not take it, Loyalty falls by 1d4 for 4 turns.",
        ("action",),
        is_first_only=True,
    ),
    "explore": Power("Explore", "Any hexes beside land that a known path reaches.", ("places",)),
    "enact": Power("Enact a law", "One law can change each turn.", ("law",)),
    "alter": Power("Alter a law", "One law becomes another. One can change each turn.", ("old_law", "law")),
    "abolish": Power("Abolish a law", "One law can change each turn.", ("old_law",)),
    "bounty-explore": Power(
        "Bounty to explore", f"For the hex's whole area. {_BOUNTY}", ("subject", "amount")
    ),
    "bounty-monster": Power("Bounty on monsters", _BOUNTY, ("subject", "amount")),
    "bounty-other": Power("Other bounty", f"{_BOUNTY} The GM then applies it.", ("words", "amount")),
    "raise-bounty": Power("Raise a bounty", "The check gains what you add.", ("subject", "amount")),
    "cancel-bounty": Power("Cancel a bounty", "Nothing is owed.", ("subject",)),
    "war": Power("Declare war", "Your next Military check has advantage.", ("subject",)),
    "address": Power("Address the war", "This spares the phase's Loyalty checks a penalty of 2."),
    "peace": Power("Declare peace", "The war ends if they declare it too, this turn or next.", ("subject",)),
    "dismiss": Power("Dismiss a leader", "Her successor takes the office.", ("subject", "words")),
    "ruling": Power("The GM's own effect", "A modifier that the words deserve.", ("stat", "amount", "turns")),
}
LAW_POWERS = ("enact", "alter", "abolish")
TREASURY_POWERS = ("invest", "cash")
WAR_POWERS = ("address", "peace")

_KEYWORDS = {
    "Economy": r"agricultur\w*|gdp|resources?|smith\w*|unions?",
    "Loyalty": r"exotic|festivals?|housing|traditions?",
    "Stability": r"infrastructure|medic\w*|military|police|education|schools?",
    "Funding": r"gold|hoards?|silver|treasury",
}


def suggested_stats(text: str) -> list[str]:
    return [stat for stat, words in _KEYWORDS.items() if re.search(rf"\b({words})\b", text, re.IGNORECASE)]


def difficulty(penalties: Iterable[str]) -> Sum:
    lines = Sum.of("A proclamation", USUAL_DC)
    for name in penalties:
        lines = lines.plus(name, 1)
    return lines


def unrest(at_war: bool, rebellions: Iterable[str]) -> Sum:
    lines = Sum.of("At war", -5) if at_war else Sum()
    for name in rebellions:
        lines = lines.plus(f"Rebellion in {name}", -5)
    return lines


def war_silence(at_war: bool, powers: Collection[str], is_skipped: bool) -> Sum:
    """On every Loyalty check of the phase."""
    if not at_war or any(power in WAR_POWERS for power in powers):
        return Sum()
    penalty = Sum.of("No sentence addresses the war", -2)
    if is_skipped:
        penalty = penalty.plus("Skipping eases the war", 1)
    return penalty


def frontier(owned: Iterable[Place], known: Collection[Place]) -> set[Place]:
    """The unknown places beside those that a known path joins to a realm's land."""
    reached = set(owned)
    edge = list(reached)
    found = set()
    while edge:
        for place in neighbours(edge.pop()):
            if place not in known:
                found.add(place)
            elif place not in reached:
                reached.add(place)
                edge.append(place)
    return found
