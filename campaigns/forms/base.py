"""What every form shares."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.engine.edits import Edits, version_of
from campaigns.models import CampaignRow, Tracked
from campaigns.rules.comments import NOT_HIDDEN, comments_in
from campaigns.rules.markup import survey
from campaigns.rules.swelling import TOO_MUCH
from campaigns.web.guard import Request


class StyledForm(forms.BaseForm):
    template_name = "forms/form.html"
    folded: ClassVar[tuple[str, ...]] = ()
    """Fields that wait behind a disclosure."""
    fold_label = "More options"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # A dialog's ids must not repeat those of the page beneath it.
        kwargs.setdefault("auto_id", f"{type(self).__name__}-%s")
        kwargs.setdefault("label_suffix", "")
        super().__init__(*args, **kwargs)

    def open_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in self.folded]

    def folded_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name in self.folded]

    def fold_has_errors(self) -> bool:
        return any(field.errors for field in self.folded_fields())


class MoveForm(StyledForm, forms.Form):
    """Supplies a move's arguments. It binds itself to a POST."""

    def __init__(self, request: Request, **kwargs: Any) -> None:
        if request.method == "POST":
            kwargs |= {"data": request.POST, "files": request.FILES}
        super().__init__(**kwargs)
        self.viewer = request.viewer

    def arguments(self) -> dict[str, Any]:
        """The move's keyword arguments."""
        return self.cleaned_data


class EditForm(MoveForm):
    """Edits a row's fields of the same names, and remembers which version of each it showed."""

    versions = forms.CharField(widget=forms.HiddenInput, required=False, max_length=2000)

    def __init__(
        self, request: Request, row: Tracked, more: dict[str, forms.Field] | None = None, **kwargs: Any
    ) -> None:
        super().__init__(request, **kwargs)
        self.fields.update(more or {})
        self.row = row
        shown = {name: getattr(row, name) for name in self.fields if hasattr(row, name)}
        # A foreign key is shown as its row's reference.
        self.initial = {name: getattr(value, "ref", value) for name, value in shown.items()}
        self.initial["versions"] = " ".join(f"{name}:{version_of(value)}" for name, value in shown.items())

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        versions = {}
        for pair in values.pop("versions").split():
            name, _, version = pair.partition(":")
            versions[name] = version
        return {"edits": Edits(values, versions)}


class Chips(forms.RadioSelect):
    """A few short choices, side by side."""

    template_name = "forms/chips.html"


class TickChips(forms.CheckboxSelectMultiple):
    template_name = "forms/chips.html"


def refuse_comments(text: str) -> None:
    if comments_in(text):
        raise ValidationError(NOT_HIDDEN)


class Name(forms.CharField):
    """One line of text."""

    def __init__(self, max_length: int = limits.NAME, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)
        self.widget.attrs["autocomplete"] = "off"

    def to_python(self, value: Any) -> str:
        return " ".join(str(super().to_python(value)).splitlines())


class Text(forms.CharField):
    """Several lines of Markdown, unless `links` says that it is drawn as it was typed.

    It takes `%%comments%%` only with `comments`: where the move hides them, or only GMs read the text.
    """

    def __init__(
        self,
        max_length: int = limits.NOTES,
        rows: int = 4,
        *,
        links: bool = True,
        comments: bool = False,
        **kwargs: Any,
    ) -> None:
        widget = forms.Textarea({"rows": rows, "data-links": links})
        kwargs.setdefault("required", False)
        super().__init__(max_length=max_length, widget=widget, **kwargs)
        # A browser would silently cut a long paste; the server says what the limit is.
        del self.widget.attrs["maxlength"]
        self.is_markdown = links
        self.takes_comments = comments

    def run_validators(self, value: str) -> None:
        # Text that is too long is refused first, and is never parsed.
        super().run_validators(value)
        if not (value and self.is_markdown):
            return
        if survey(value).swells:
            raise ValidationError(TOO_MUCH)
        if not self.takes_comments:
            refuse_comments(value)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")


class Number(forms.IntegerField):
    """Left empty, it means `blank`."""

    def __init__(
        self, low: int = 0, high: int = limits.COUNTER, blank: int | None = 0, **kwargs: Any
    ) -> None:
        kwargs.setdefault("required", False)
        super().__init__(min_value=low, max_value=high, **kwargs)
        self.blank = blank

    def clean(self, value: Any) -> int | None:
        number: int | None = super().clean(value)
        return self.blank if number is None else number


class Either(forms.TypedChoiceField):
    """A yes or no, as two named choices."""

    def __init__(self, yes: str, no: str, **kwargs: Any) -> None:
        choices = [(True, yes), (False, no)]
        super().__init__(choices=choices, coerce=lambda value: value == "True", widget=Chips, **kwargs)


class RowField(forms.ChoiceField):
    """One of the rows that the form offers, named by its reference."""

    def offer(self, rows: Iterable[CampaignRow], none: str = "", label: Any = str) -> None:
        """`none`, if given, is the label of a first choice that means no row."""
        self.rows = {row.ref: row for row in rows}
        blank = [("", none)] if none else []
        self.choices = blank + [(ref, label(row)) for ref, row in self.rows.items()]

    def clean(self, value: Any) -> Any:
        if value and value not in self.rows:
            raise ValidationError("That is not one of the choices any more.")
        return self.rows.get(super().clean(value))


def offer_rows(
    form: forms.BaseForm, name: str, rows: Iterable[CampaignRow], none: str = "", label: Any = str
) -> None:
    field = form.fields[name]
    assert isinstance(field, RowField)
    field.offer(rows, none, label)


def offer(form: forms.BaseForm, name: str, choices: Iterable[tuple[Any, Any]]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ChoiceField)
    field.choices = list(choices)


class DeltaForm(MoveForm):
    delta = Number(-limits.COUNTER, required=True, label="Change by")
