"""Form fields that choose a rule entry."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.base import Name, offer
from catalogue.rules import vocabulary
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule

Options = Sequence[tuple[str, str]]


class RuleCards(forms.RadioSelect):
    """Each choice with its summary."""

    template_name = "forms/rule_cards.html"
    about: dict[str, dict[str, Any]] = {}
    """By an entry's key, what else its card shows: `summary`, `note` and `box`."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return {**super().create_option(name, value, *args, **kwargs), **self.about.get(value, {})}


class RuleTicks(RuleCards, forms.CheckboxSelectMultiple):
    input_type = "checkbox"
    option_template_name = forms.CheckboxSelectMultiple.option_template_name


def offer_rules(
    form: forms.BaseForm,
    name: str,
    rules: Iterable[Rule],
    none: str = "",
    note: Callable[[Rule], str] | None = None,
) -> None:
    rules = list(rules)
    choices = [(rule.key, rule.name) for rule in rules]
    if none:
        choices.insert(0, ("", none))
    offer(form, name, choices)
    widget = form.fields[name].widget
    if isinstance(widget, RuleCards):
        widget.about = {rule.key: {"summary": rule.summary, "note": note and note(rule)} for rule in rules}


def options_for(rule: Rule, book: Book, princesses: Options = ()) -> Options:
    """What can be chosen with an entry. It is empty if the choice is typed in words."""
    kind = rule.details.choose
    if kind in vocabulary.LISTED_CHOICES:
        return [(each, each.capitalize()) for each in vocabulary.LISTED_CHOICES[kind]]
    if kind in ("strength", "court"):
        return [(each.key, each.name) for each in book.of(kind)]
    return princesses if kind == "princess" else ()


def ask_choices(form: forms.BaseForm, name: str, book: Book, princesses: Options = ()) -> None:
    """Give each card whose entry needs a choice a box for it, which shows when the card is picked."""
    widget = form.fields[name].widget
    assert isinstance(widget, RuleCards)
    for key, about in widget.about.items():
        kind = book[key].details.choose
        if kind:
            box = f"{name}:{key}"
            about["box"] = {
                "name": box,
                "label": "Name it" if kind == "text" else vocabulary.CHOICES[kind],
                "is_text": kind == "text",
                "options": options_for(book[key], book, princesses),
                "value": form.data.get(box, form.initial.get(box, "")),
            }


def choice_made(form: forms.BaseForm, name: str, key: str) -> str:
    """What the box under that entry's card holds. A mistake in it is added to the form's errors."""
    widget = form.fields[name].widget
    assert isinstance(widget, RuleCards)
    box = widget.about[key].get("box")
    if box is None:
        return ""
    field = Name() if box["is_text"] else forms.ChoiceField(choices=box["options"])
    try:
        return str(field.clean(box["value"]))
    except ValidationError as error:
        label = dict(widget.choices)[key]
        problem = "Fill in the box under it." if error.code == "required" else error.messages[0]
        form.add_error(name, f"{label}: {problem}")
        return ""
