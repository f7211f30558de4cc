"""The deck. Cards 0 to 21 are the Major Arcana, numbered as in Rider-Waite; the suits follow, Ace to King."""

from collections.abc import Collection
from dataclasses import dataclass

SUITS = ("coins", "cups", "swords", "wands")
OPPOSED = {"coins": "swords", "swords": "coins", "cups": "wands", "wands": "cups"}
DOMAINS = {"coins": "materials", "cups": "people", "swords": "violence", "wands": "knowledge"}
RANKS = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"),
    *("Page", "Knight", "Queen", "King"),
)
MAJORS = (
    *("The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant"),
    *("The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice"),
    *("The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star", "The Moon"),
    *("The Sun", "Judgment", "The World"),
)


@dataclass(frozen=True)
class Card:
    number: int
    name: str
    suit: str = ""
    rank: int = 0
    """From 1 for an Ace to 14 for a King."""

    @property
    def is_major(self) -> bool:
        return not self.suit

    @property
    def keys(self) -> tuple[str, ...]:
        """The catalogue entries that say what it means."""
        if self.is_major:
            return (f"tarot-major/{self.name.lower().removeprefix('the ').replace(' ', '-')}",)
        return (f"tarot-rank/{RANKS[self.rank - 1].lower()}", f"tarot-suit/{self.suit}")


DECK = (
    *(Card(number, name) for number, name in enumerate(MAJORS)),
    *(
        Card(len(MAJORS) + place * len(RANKS) + index, f"{rank} of {suit.title()}", suit, index + 1)
        for place, suit in enumerate(SUITS)
        for index, rank in enumerate(RANKS)
    ),
)
SPREAD = ("What helps", "What hinders", "What comes of it")


def left_after(drawn: Collection[int]) -> list[Card]:
    return [card for card in DECK if card.number not in drawn]
