"""Fields for the facts that a side game's kinds of entry hold."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.base import Name, Number, Text, TickChips
from catalogue.rules.facts import LONGEST_TEXT, Fact, facts_of

PREFIX = "fact_"


class Lines(Text):
    """A list of texts, typed one to a line."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("max_length", 200_000)
        kwargs.setdefault("rows", 3)
        kwargs.setdefault("help_text", "One to a line.")
        super().__init__(**kwargs)

    def prepare_value(self, value: Any) -> Any:
        if value is None or isinstance(value, str):
            return value
        return "\n".join(value)

    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).splitlines() if line.strip()]


def _field(fact: Fact) -> forms.Field:
    common: dict[str, Any] = {"label": fact.label, "initial": fact.default, "required": False}
    choices = [(each, each.capitalize() or "None") for each in fact.choices]
    if isinstance(fact.default, int):
        return Number(fact.low, fact.high, blank=fact.default, **common)
    if isinstance(fact.default, str):
        if choices:
            return forms.ChoiceField(choices=choices, **common)
        return Name(LONGEST_TEXT, **common)
    if choices:
        return forms.MultipleChoiceField(choices=choices, widget=TickChips, **common)
    return Lines(**common)


def fact_fields(kind: str) -> dict[str, forms.Field]:
    return {PREFIX + name: _field(fact) for name, fact in facts_of(kind).items()}


def entered_facts(form: forms.BaseForm, kind: str) -> dict[str, Any]:
    """Mistakes are put at their fields."""
    found = {}
    for name, fact in facts_of(kind).items():
        try:
            found[name] = fact.read(form.cleaned_data[PREFIX + name])
        except ValueError as error:
            form.add_error(PREFIX + name, ValidationError(str(error)))
    return found
