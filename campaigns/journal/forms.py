from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator

from campaigns import limits
from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Text
from campaigns.models import JournalEntry
from campaigns.rules.markup import linked_names
from campaigns.web.guard import Request

_linkable = RegexValidator(
    r"[\[\]|]", "A title cannot hold [, ] or |, since links use them.", inverse_match=True
)


def _not_too_many_links(text: str) -> None:
    # Text that is too long is refused anyway, and is not worth parsing.
    if len(text) <= limits.NOTES and len(linked_names(text)) > limits.ROWS:
        raise ValidationError(f"An entry links to at most {limits.ROWS} different things.")


class _EntryFields(MoveForm):
    name = Name(label="Title", validators=[_linkable])
    kind = forms.ChoiceField(label="About", choices=JournalEntry.Kind.choices, widget=Chips)
    text = Text(
        rows=14,
        validators=[_not_too_many_links],
        help_text=f"Up to {limits.NOTES:,} characters. "
        "Write [[Wren]] to link to anything in the campaign or the rules.",
    )


class NewEntryForm(_EntryFields):
    secret = forms.BooleanField(label="Secret: only GMs see it until it is revealed", required=False)

    def __init__(self, request: Request) -> None:
        # A link to an entry that is not written yet fills these in.
        initial = {
            "name": request.GET.get("name"),
            "kind": JournalEntry.Kind.LORE,
            "secret": "secret" in request.GET,
        }
        super().__init__(request, initial=initial)
        if not self.viewer.is_gm:
            del self.fields["secret"]


class EntryForm(EditForm, _EntryFields):
    pass
