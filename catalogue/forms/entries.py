"""The form of a rule entry, which the admin and a campaign's homebrew share."""

from itertools import count
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import slugify
from pydantic import ValidationError as Invalid

from campaigns.forms.base import MoveForm, Name, Number, Text, TickChips
from campaigns.web.guard import Request
from catalogue.forms.facts import PREFIX, Lines, entered_facts, fact_fields
from catalogue.forms.modifiers import ModifiersField
from catalogue.models import CONTENT
from catalogue.moves import version_of_rule
from catalogue.queries import book_of
from catalogue.rules import vocabulary
from catalogue.rules.actions import ACTIONS, labelled
from catalogue.rules.book import Book
from catalogue.rules.entries import DETAILS_OF, Details, Rule, mistakes
from catalogue.rules.facts import GAME_KINDS
from catalogue.rules.pasted import parse_rows

_WITHOUT_MODIFIERS = ("topic", "attribute", "action", "school", "faction", "approach", "table")


class _Rows(Lines):
    def prepare_value(self, value: Any) -> Any:
        is_list = isinstance(value, list | tuple)
        return "\n".join(f"{n}. {row}" for n, row in enumerate(value, 1)) if is_list else value

    def clean(self, value: Any) -> list[str]:
        try:
            return parse_rows("\n".join(super().clean(value)))
        except ValueError as error:
            raise ValidationError(str(error)) from None


class _Dots(Name):
    def prepare_value(self, value: Any) -> Any:
        is_stored = isinstance(value, dict)
        return ", ".join(f"{name.capitalize()} {n}" for name, n in value.items()) if is_stored else value

    def clean(self, value: Any) -> dict[str, str]:
        words = super().clean(value).lower().replace(",", " ").replace(":", " ").split()
        if len(words) % 2:
            raise ValidationError("Give each Action with its dots, such as Flash 2, Swift 1.")
        return dict(zip(words[::2], words[1::2], strict=True))


def _pick(choices: Any, none: str, **kwargs: Any) -> forms.Field:
    return forms.ChoiceField(choices=[("", none), *choices], required=False, **kwargs)


def _detail_fields(book: Book) -> dict[str, forms.Field]:
    assets = [*book.of("improvement", True), *book.of("boon", True)]
    return {
        "section": Name(required=False, help_text="The heading that the reference lists it under."),
        "branch": Name(required=False),
        "role": Name(required=False),
        "dots": _Dots(label="Starting dots", required=False, help_text="Such as Flash 2, Swift 1."),
        "court": _pick(((rule.slug, rule.name) for rule in book.of("court", True)), "Open to all"),
        "takes": Number(blank=1, label="Times it can be taken", help_text="0 is any number."),
        "slots": Number(blank=1, label="Slots that it fills"),
        "requires": _pick(((rule.key, rule.name) for rule in assets), "Nothing"),
        "choose": _pick(vocabulary.CHOICES.items(), "Nothing", label="Chosen with it"),
        "actions": forms.MultipleChoiceField(
            label="Actions that its dot can go in",
            choices=labelled(ACTIONS),
            required=False,
            widget=TickChips,
        ),
        "options": Lines(),
        "picks": Number(0, 30, label="Options to pick"),
        "triggers": Lines(label="XP triggers"),
        "code": Name(required=False),
        "tier": Number(0, 10),
        "clocks": Lines(label="Example clocks"),
        "detail": Name(label="The detail to supply", required=False),
        "rows": _Rows(
            rows=12, help_text="Paste one to a line, numbered or not. A range, such as 1-3, repeats."
        ),
    }


def entry_fields(kind: str, book: Book) -> dict[str, forms.Field]:
    details = _detail_fields(book)
    return {
        "name": Name(),
        "summary": Text(4000, required=True, help_text="All that a table needs in order to play it."),
        **{name: details[name] for name in DETAILS_OF.get(kind, ())},
        **fact_fields(kind),
        **(
            {}
            if kind in _WITHOUT_MODIFIERS or kind in GAME_KINDS
            else {"modifiers": ModifiersField(required=False)}
        ),
        "also": Lines(label="Also known as", rows=2, help_text="One to a line. Search finds these too."),
        "retired": forms.BooleanField(
            required=False, help_text="Sheets keep it, but nobody new can take it."
        ),
    }


def entry_values(rule: Rule | None) -> dict[str, Any]:
    details = (rule.details if rule else Details()).model_dump(mode="json")
    facts = {PREFIX + name: value for name, value in details.pop("facts").items()}
    return {**(rule.as_data() if rule else {}), **details, **facts}


def unused_slug(kind: str, name: str, book: Book) -> str:
    stem = slugify(name.replace("&", "and").replace("_", " "))[:50].strip("-") or "entry"
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if f"{kind}/{slug}" not in book)


def read_entry(form: forms.BaseForm, kind: str, slug: str, book: Book) -> Rule | None:
    """The entry that a form holds. Mistakes are put at their fields."""
    facts = {} if form.errors else entered_facts(form, kind)
    if form.errors:
        return None
    data = form.cleaned_data
    entry = {name: data[name] for name in CONTENT if name in data}
    entry |= {"kind": kind, "slug": slug or unused_slug(kind, data["name"], book)}
    try:
        return Rule.model_validate(
            {**entry, "details": {"facts": facts, **{name: data[name] for name in DETAILS_OF.get(kind, ())}}}
        )
    except Invalid as error:
        for field, message in mistakes(error):
            if field == "details":
                message = message.removeprefix("details ")
                field = message.replace(":", " ").split()[0]
            form.add_error(field if field in form.fields else None, message)
    return None


class HomebrewForm(MoveForm):
    folded: ClassVar[tuple[str, ...]] = ("also", "retired")

    def __init__(
        self, request: Request, kind: str, rule: Rule | None = None, like: Rule | None = None
    ) -> None:
        super().__init__(request, initial=entry_values(rule or like))
        self.kind, self.rule, self.book = kind, rule, book_of(self.viewer.campaign)
        self.fields = {**entry_fields(kind, self.book), **self.fields}
        if rule:
            self.fields["based_on"] = forms.SlugField(
                initial=version_of_rule(rule), required=False, max_length=40, widget=forms.HiddenInput
            )

    def clean(self) -> dict[str, Any]:
        rule = read_entry(self, self.kind, self.rule.slug if self.rule else "", self.book)
        own = entry_fields(self.kind, self.book)
        return {"rule": rule, **{name: v for name, v in self.cleaned_data.items() if name not in own}}
