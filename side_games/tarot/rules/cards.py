"""The deck. Cards 0 to 21 are the Major Arcana, numbered as in Rider-Waite; the suits follow, Ace to King."""

from collections.abc import Collection
from dataclasses import dataclass

SUITS = ("coins", "cups", "swords", "wands")
OPPOSED = {"coins": "swords", "swords": "coins", "cups": "wands", "wands": "cups"}
DOMAINS = {"coins": "materials", "cups": "people", "swords": "violence", "wands": "knowledge"}
RANKS = (
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
    "Page", "Knight", "Queen", "King",
)  # fmt: skip
MAJORS = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant",
    "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice",
    "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star", "The Moon",
    "The Sun", "Judgment", "The World",
)  # fmt: skip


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


def _whole_deck() -> tuple[Card, ...]:
    """A card's number is its place here, and is what rows store: the order must never change."""
    cards = [Card(number, name) for number, name in enumerate(MAJORS)]
    for suit in SUITS:
        for rank, rank_name in enumerate(RANKS, start=1):
            cards.append(Card(len(cards), f"{rank_name} of {suit.title()}", suit, rank))
    return tuple(cards)


DECK = _whole_deck()
GROUPS = {
    "Major Arcana": [card for card in DECK if card.is_major],
    **{suit.title(): [card for card in DECK if card.suit == suit] for suit in SUITS},
}
SPREAD = ("What helps", "What hinders", "What comes of it")


def left_after(drawn: Collection[int]) -> list[Card]:
    return [card for card in DECK if card.number not in drawn]
