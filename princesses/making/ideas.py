"""Suggestions for whatever is typed."""

import random

from catalogue.rules.book import Book
from princesses.making.ready_made import READY_MADE

_LONGEST = 40
_OWN = {
    "name": ("Wren", "Isolde", "Marigold", "Juniper", "Saffron", "Nell"),
    "pronouns": ("she/her", "they/them", "she/they"),
    "specialty": ("Lanterns", "Echoes", "Puddles", "Bees", "Lost Keys", "First Frosts"),
    "weapon": (
        "A rapier",
        "A soup ladle",
        "An iron parasol",
        "A firm pillow",
        "A shepherd's crook",
        "A croquet mallet",
        "Garden shears",
        "A bow of moonlight",
        "A brass telescope",
        "A stale baguette",
        "A skipping rope",
        "Her aunt's axe",
    ),
    "indulgence": (
        "Midnight baking",
        "Cold swims",
        "Terrible poetry",
        "Racing snails",
        "Naps in trees",
        "Gossip",
        "Trying on hats",
        "Sad operas",
        "Digging holes",
        "Dancing till dawn",
        "Cheating at cards",
        "Feeding crows",
    ),
    "tie_words": (
        "grew up next door to",
        "owes a cake to",
        "is trying to impress",
        "once rescued",
        "keeps a secret for",
        "lost a duel to",
        "would follow",
        "borrowed a crown from",
        "worries about",
    ),
}


def _from_tables(book: Book, field: str) -> list[str]:
    if field == "name":
        return list(book["table/inspire-names"].details.rows)
    if field == "specialty":
        return [title.partition("Princess of ")[2] for title in book["table/inspire-titles"].details.rows]
    return []


def ideas_for(book: Book, field: str, rng: random.Random, most: int = 12) -> list[str]:
    """A campaign's own tables count, except for rows that are long or that draw on other tables."""
    ideas = [idea for idea in _from_tables(book, field) if 0 < len(idea) <= _LONGEST and "{" not in idea]
    ideas = list(dict.fromkeys(ideas)) or list(_OWN.get(field, ()))
    return rng.sample(ideas, min(most, len(ideas)))


def first_ability(court: str) -> str:
    """One that is easy to play. A homebrew court has none."""
    return next((her.ability for her in READY_MADE if her.court == court), "")


def suited_actions(court: str) -> tuple[str, ...]:
    return next((her.free_dots for her in READY_MADE if her.court == court), ())
