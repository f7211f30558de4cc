from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.forms.base import Name
from catalogue.rules.book import Book
from side_games.facets.rules import scales


def ladder_field(names: Iterable[tuple[int, str]], blank: str = "", **kwargs: Any) -> forms.Field:
    """A place on a ladder. `blank` names the choice of leaving it to the rules."""
    choices = [(str(place), name.capitalize()) for place, name in names]
    if blank:
        choices.insert(0, ("", blank))
    return forms.TypedChoiceField(choices=choices, coerce=int, empty_value=None, required=not blank, **kwargs)


def harm_ruling_field(label: str) -> forms.Field:
    return ladder_field(
        ((level, scales.harm_name(level)) for level in range(8)), "As the rules say", label=label
    )


def rule_choices(book: Book, kind: str, fact: str, held: str = "") -> list[tuple[str, str]]:
    """Those on offer, and the one that is held even if it has been retired."""
    rules = book.of(kind)
    if held and held not in {rule.key for rule in rules}:
        rules = [*rules, book[held]]
    return [(rule.key, f"{rule.name} ({rule.fact(fact)})" if fact else rule.name) for rule in rules]


class Names(Name):
    """Several names on one line, with commas between them."""

    def __init__(self, most: int, max_length: int = limits.NAME, **kwargs: Any) -> None:
        super().__init__(max_length, required=False, **kwargs)
        self.most = most

    def validate(self, value: str) -> None:
        names = scales.listed(value)
        if len(names) > self.most:
            raise ValidationError(f"Name at most {self.most}.")
        if any(len(name) > limits.NAME for name in names):
            raise ValidationError(f"Each has at most {limits.NAME} characters.")
