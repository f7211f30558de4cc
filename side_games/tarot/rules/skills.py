"""The level at which someone performs."""

from campaigns.rules.sums import Sum
from side_games.tarot.rules.cards import OPPOSED, Card

HIGHEST_SKILL = 5
HARDEST = HIGHEST_SKILL + 2
"""Beyond any skill, so that only a Major or a Blessing wins."""
STARS = 4
# How many stars are crossed off when each condition begins.
INJURED = 2
ZEROED = 3
CONDITIONS = ("unhurt", "bloodied", "injured", "zeroed", "incapacitated")


def performance(suit: str, skill: int, stars_lost: int, card: Card) -> Sum:
    level = Sum.of(f"{suit.title()} skill", skill)
    if stars_lost >= ZEROED:
        level = level.plus("Zeroed: every skill counts as 0", -skill)
    elif stars_lost == INJURED:
        level = level.plus("Injured", -1)
    if card.suit == suit:
        return level.plus(f"{card.name} matches", 1)
    if card.suit == OPPOSED[suit]:
        return level.plus(f"{card.name} opposes", -1)
    # `plus` would drop a line of 0, and the card should be named all the same.
    return level + Sum.of(f"{card.name} is neutral", 0)
