"""The form of a rule entry, which the admin and a campaign's homebrew share."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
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
from catalogue.rules.pasted import PastedTable, read_table, write_table
from catalogue.rules.slugs import unused_slug
from catalogue.rules.table_dice import bands

_WITHOUT_MODIFIERS = ("topic", "attribute", "action", "school", "faction", "approach", "table")


class _TableRows(Text):
    def __init__(self) -> None:
        help_text = (
            "Paste it from a book, a page or a spreadsheet, numbered or not. "
            "Ranges such as 1-3, and tables for 2d6 or d66, keep their odds."
        )
        super().__init__(200_000, rows=12, links=False, help_text=help_text, strip=False)

    def clean(self, value: Any) -> PastedTable:
        try:
            return read_table(super().clean(value))
        except ValueError as error:
            raise ValidationError(str(error)) from None


class _Dots(Name):
    """A court's starting dots, typed as "Flash 2, Swift 1"."""

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return ", ".join(f"{action.capitalize()} {dots}" for action, dots in value.items())

    def clean(self, value: Any) -> dict[str, str]:
        words = super().clean(value).lower().replace(",", " ").replace(":", " ").split()
        if len(words) % 2:
            raise ValidationError("Give each Action with its dots, such as Flash 2, Swift 1.")
        return dict(zip(words[::2], words[1::2], strict=True))


def _optional_choice(choices: Any, none: str, **kwargs: Any) -> forms.Field:
    return forms.ChoiceField(choices=[("", none), *choices], required=False, **kwargs)


def _detail_fields(book: Book) -> dict[str, forms.Field]:
    assets = [*book.of("improvement", retired_too=True), *book.of("boon", retired_too=True)]
    return {
        "section": Name(required=False, help_text="The heading that the reference lists it under."),
        "branch": Name(required=False),
        "role": Name(required=False),
        "dots": _Dots(label="Starting dots", required=False, help_text="Such as Flash 2, Swift 1."),
        "court": _optional_choice(
            ((rule.slug, rule.name) for rule in book.of("court", retired_too=True)), "Open to all"
        ),
        "takes": Number(blank=1, label="Times it can be taken", help_text="0 is any number."),
        "slots": Number(blank=1, label="Slots that it fills"),
        "requires": _optional_choice(((rule.key, rule.name) for rule in assets), "Nothing"),
        "choose": _optional_choice(vocabulary.CHOICES.items(), "Nothing", label="Chosen with it"),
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
        "rows": _TableRows(),
    }


def entry_fields(kind: str, book: Book) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {
        "name": Name(),
        "summary": Text(
            4000, links=False, required=True, help_text="All that a table needs in order to play it."
        ),
    }
    details = _detail_fields(book)
    for name in DETAILS_OF.get(kind, ()):
        # A table's dice are read from its rows.
        if name != "dice":
            fields[name] = details[name]
    fields.update(fact_fields(kind))
    if kind not in _WITHOUT_MODIFIERS and kind not in GAME_KINDS:
        fields["modifiers"] = ModifiersField(required=False)
    fields["also"] = Lines(label="Also known as", rows=2, help_text="One to a line. Search finds these too.")
    fields["retired"] = forms.BooleanField(
        required=False, help_text="Sheets keep it, but nobody new can take it."
    )
    return fields


def entry_values(rule: Rule | None) -> dict[str, Any]:
    """The form's initial values. An entry's details and facts are each a field of their own."""
    values = rule.as_data() if rule else {}
    details = rule.details if rule else Details()
    values.update(details.model_dump(mode="json"))
    values["rows"] = write_table(details.rows, details.dice)
    for name, value in values.pop("facts").items():
        values[PREFIX + name] = value
    return values


def version_field(rule: Rule) -> forms.Field:
    """Sends back which version of the entry the form showed."""
    return forms.SlugField(
        initial=version_of_rule(rule), required=False, max_length=40, widget=forms.HiddenInput
    )


def read_entry(form: forms.BaseForm, kind: str, slug: str, book: Book) -> Rule | None:
    """The entry that a form holds. Mistakes are put at their fields."""
    if form.errors:
        return None
    facts = entered_facts(form, kind)
    if form.errors:
        return None
    data = form.cleaned_data
    if kind == "table":
        data = {**data, "rows": data["rows"].rows, "dice": data["rows"].dice}
    entry = {name: data[name] for name in CONTENT if name in data}
    entry["kind"] = kind
    entry["slug"] = slug or unused_slug(kind, data["name"], book)
    entry["details"] = {name: data[name] for name in DETAILS_OF.get(kind, ())}
    entry["details"]["facts"] = facts
    try:
        return Rule.model_validate(entry)
    except Invalid as error:
        for field, message in mistakes(error):
            if field == "details":
                # The message starts with its place, as in "details tier: …", which names the form's field.
                message = message.removeprefix("details ")
                field = message.replace(":", " ").split()[0]
            form.add_error(field if field in form.fields else None, message)
    return None


def rows_to_check(form: forms.BaseForm, before: Rule | None) -> list[str]:
    """How a table was read, for its author to see before it is saved.

    It is empty if the rows have not changed, or if they are plainly written and no check was asked for.
    """
    table: PastedTable | None = form.cleaned_data.get("rows")
    if table is None or (before and (before.details.rows, before.details.dice) == (table.rows, table.dice)):
        return []
    if not table.notes and "check" not in form.data:
        return []
    rows = [f"{band.numbers}: {band.text} ({band.odds})" for band in bands(table.dice, table.rows)]
    return [*table.notes, *rows]


class HomebrewForm(MoveForm):
    """Edits `rule`, or makes a new entry, which starts as a copy of `like` if that is given."""

    folded: ClassVar[tuple[str, ...]] = ("also", "retired")

    def __init__(
        self, request: Request, kind: str, rule: Rule | None = None, like: Rule | None = None
    ) -> None:
        super().__init__(request, initial=entry_values(rule or like))
        self.kind = kind
        self.rule = rule
        self.book = book_of(self.viewer.campaign)
        self.fields = {**entry_fields(kind, self.book), **self.fields}
        if rule:
            self.fields["based_on"] = version_field(rule)

    def clean(self) -> dict[str, Any]:
        rule = read_entry(self, self.kind, self.rule.slug if self.rule else "", self.book)
        own = entry_fields(self.kind, self.book)
        others = {name: value for name, value in self.cleaned_data.items() if name not in own}
        if "rows" in own:
            others["rows_read"] = rows_to_check(self, self.rule)
        return {"rule": rule, **others}
