"""What the catalogue says of a card. A card still plays when its entry is retired or gone."""

from catalogue.rules.book import Book
from side_games.tarot.rules.cards import Card


def _facts(book: Book, card: Card, name: str) -> list[str]:
    facts = [book[key].fact(name) for key in card.keys if not book[key].retired]
    return [text for text in facts if text]


def question_of(book: Book, card: Card) -> str:
    return " ".join(_facts(book, card, "question")) or f"Is this deed in the spirit of {card.name}?"


def omen_of(book: Book, card: Card) -> str:
    return " ".join(_facts(book, card, "omen"))
