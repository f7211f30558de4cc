"""Filling in a whole draft so that it is legal by the book as it stands."""

import random
from collections import Counter
from collections.abc import Iterable
from typing import Any

from catalogue.rules.actions import ACTIONS
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from princesses.making.ideas import ideas_for
from princesses.making.ready_made import ReadyMade
from princesses.rules.creation import FREE_DOTS, MOST_STARTING_DOTS
from princesses.rules.looks import looks_from

STEPS = {
    "court": "Her court",
    "name": "Her name",
    "looks": "Her looks",
    "ways": "Her ways",
    "actions": "Her Actions",
    "ability": "Her first ability",
    "company": "Her company",
    "tie": "A tie",
    "review": "Here she is",
}


def step_after(step: str, go: str) -> str:
    """`go` is the button that was pressed."""
    if go == "review":
        return go
    order = list(STEPS)
    place = order.index(step) + (-1 if go == "back" else 1)
    return order[max(0, place)]


def all_dots(court: Rule, free_dots: Iterable[str]) -> dict[str, int]:
    dots = Counter(court.details.dots) + Counter(free_dots)
    return {action: dots[action] for action in ACTIONS}


def fit_dots(court: Rule, wishes: Iterable[str]) -> list[str]:
    """Her free dots: the first wishes that there is room for, and then any Action that has room."""
    placed: list[str] = []
    for action in [*wishes, *ACTIONS, *ACTIONS]:
        if len(placed) < FREE_DOTS and all_dots(court, placed)[action] < MOST_STARTING_DOTS:
            placed.append(action)
    return placed


def abilities_of(book: Book, court: Rule) -> list[Rule]:
    return [rule for rule in book.of("ability") if rule.details.court == court.slug]


def _plain_abilities(book: Book, court: Rule) -> list[str]:
    """Those that ask for no further choice."""
    return [rule.key for rule in abilities_of(book, court) if not rule.details.choose]


def fitted(book: Book, her: ReadyMade) -> dict[str, Any] | None:
    """A draft's fields, with stand-ins for what has changed. None if her court cannot be played."""
    court = book[her.court]
    abilities = _plain_abilities(book, court)
    if court.retired or not abilities:
        return None
    return {
        "ready_made": her.slug,
        "name": her.name,
        "court": court.key,
        "specialty": her.specialty,
        "weapon": her.weapon,
        "indulgence": her.indulgence,
        "free_dots": fit_dots(court, her.free_dots),
        "ability": her.ability if her.ability in abilities else abilities[0],
        "looks": her.looks,
    }


def by_chance(book: Book, rng: random.Random) -> dict[str, Any] | None:
    """A draft's fields. None if no court can be played."""
    courts = [court for court in book.of("court") if _plain_abilities(book, court)]
    if not courts:
        return None
    court = rng.choice(courts)
    words = {field: ideas_for(book, field, rng)[0] for field in ("name", "specialty", "weapon", "indulgence")}
    return {
        **words,
        "court": court.key,
        "free_dots": fit_dots(court, rng.sample(ACTIONS, len(ACTIONS))),
        "ability": rng.choice(_plain_abilities(book, court)),
        "looks": looks_from(str(rng.random())),
    }
