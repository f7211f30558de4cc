from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator

from campaigns import limits
from campaigns.engine.edits import Edits, version_of
from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, Text, offer, refuse_comments
from campaigns.models import JournalEntry
from campaigns.rules.folders import tidy_folder
from campaigns.rules.front_matter import read_properties
from campaigns.rules.labels import distinct
from campaigns.rules.markup import linked_names
from campaigns.rules.tags import read_tags
from campaigns.web.guard import Request
from campaigns.world import figures
from campaigns.world.places import Places

_ALWAYS_SENT = ("name", "kind", "text")
_CHOSEN_BY_REF = ("faction", "within")

linkable = RegexValidator(
    r"[\[\]|]", "A name cannot hold [, ] or |, since links use them.", inverse_match=True
)


def _not_too_many_links(text: str) -> None:
    # Text that is too long is refused anyway, and is not worth parsing.
    if len(text) <= limits.ENTRY and len(linked_names(text)) > limits.ROWS:
        raise ValidationError(f"An entry links to at most {limits.ROWS} different things.")


class TagsField(Name):
    def __init__(self) -> None:
        help_text = "Put commas between them."
        super().__init__(limits.TAGS * (limits.TAG + 2), required=False, help_text=help_text)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        tags = read_tags(super().clean(value))
        if len(tags) > limits.TAGS:
            raise ValidationError(f"An entry takes at most {limits.TAGS} tags.")
        if any(len(tag) > limits.TAG for tag in tags):
            raise ValidationError(f"A tag has at most {limits.TAG} characters. Put commas between tags.")
        return tags


class AliasesField(Text):
    def __init__(self) -> None:
        help_text = "One on each line. Links and search know the entry by these too."
        longest = limits.ALIASES * (limits.NAME + 1)
        super().__init__(longest, rows=2, links=False, label="Other names", help_text=help_text)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        aliases = distinct(" ".join(line.split()) for line in super().clean(value).splitlines())
        if len(aliases) > limits.ALIASES or any(len(alias) > limits.NAME for alias in aliases):
            raise ValidationError(
                f"An entry takes {limits.ALIASES} other names of up to {limits.NAME} characters."
            )
        return aliases


def _only_properties(lines: str) -> None:
    if read_properties(lines) is None:
        raise ValidationError("Begin each line with a name and a colon, as in “season: winter”.")


class _EntryFields(MoveForm):
    """The page shows a person's fields, and a place's, only while that kind is chosen."""

    name = Name(validators=[linkable])
    kind = forms.ChoiceField(label="About", choices=JournalEntry.Kind.choices, widget=Chips)
    epithet = Name(label="Her title", required=False, validators=[refuse_comments])
    wants = Name(limits.SENTENCE, label="What she wants", required=False, validators=[refuse_comments])
    tier = Number(0, 10, label="Tier")
    scale = Number(0, 5)
    faction = forms.ChoiceField(required=False)
    within = forms.ChoiceField(
        label="Where", required=False, help_text="A person's home, or the place that a place is part of."
    )
    text = Text(
        limits.ENTRY,
        rows=10,
        comments=True,
        validators=[_not_too_many_links],
        help_text=f"Up to {limits.ENTRY:,} characters. "
        "Write [[Wren]] to link to anything in the campaign or the rules.",
    )
    tags = TagsField()
    aliases = AliasesField()
    folder = Name(limits.FOLDER, required=False, help_text="Such as Places/Coast. Only GMs see folders.")
    properties = Text(
        rows=2,
        links=False,
        validators=[_only_properties],
        help_text="Other front matter. Only GMs see it, and an export writes it out again.",
    )
    folded = ("aliases", "folder", "properties")

    def clean_folder(self) -> str:
        return tidy_folder(self.cleaned_data["folder"])

    def fit_to_viewer(self, but: JournalEntry | None = None) -> None:
        factions = [(each.ref, each.label) for each in figures.factions(self.viewer)]
        offer(self, "faction", [("", "None"), *sorted(factions, key=lambda pair: pair[1])])
        places = [pair for pair in Places(self.viewer).choices() if not (but and pair[0] == but.ref)]
        offer(self, "within", [("", "Nowhere in particular"), *places])
        if not self.viewer.is_gm:
            # They bear on rolls against her.
            del self.fields["tier"], self.fields["scale"]
            del self.fields["folder"], self.fields["properties"]


class NewEntryForm(_EntryFields):
    gm_text = Text(
        limits.ENTRY,
        label="For GMs only",
        rows=3,
        comments=True,
        help_text="Players see only the paragraphs that you reveal.",
    )
    secret = forms.BooleanField(label="Secret: only GMs see it until it is revealed", required=False)

    def __init__(self, request: Request) -> None:
        # A link to an entry that is not written yet fills these in.
        initial: dict[str, object] = {name: request.GET.get(name) for name in ("name", *_CHOSEN_BY_REF)}
        initial["kind"] = request.GET.get("kind", JournalEntry.Kind.LORE)
        initial["secret"] = "secret" in request.GET
        super().__init__(request, initial=initial)
        self.fit_to_viewer()
        if not self.viewer.is_gm:
            del self.fields["secret"], self.fields["gm_text"]


class EntryForm(EditForm, _EntryFields):
    def __init__(self, request: Request, entry: JournalEntry) -> None:
        super().__init__(request, entry)
        self.fit_to_viewer(but=entry)
        # A home that the viewer cannot see looks like none, and is left alone unless she chooses another.
        for name in _CHOSEN_BY_REF:
            if not self.fields[name].valid_value(self.initial[name]):  # type: ignore[attr-defined]
                self.initial[name] = ""
        shown = [name for name in self.fields if name != "versions"]
        self.initial["versions"] = " ".join(f"{name}:{version_of(self.initial[name])}" for name in shown)

    def arguments(self) -> dict[str, Any]:
        edits: Edits = super().arguments()["edits"]
        values = {
            name: value for name, value in edits.values.items() if name in _ALWAYS_SENT or name in self.data
        }
        versions = dict(edits.versions)
        for name in _CHOSEN_BY_REF:
            # The later choice wins, since a question about a clash could name a secret place.
            if version_of(values.get(name)) == versions.pop(name, version_of(self.initial[name])):
                del values[name]
        return {"edits": Edits(values, versions)}


class RevealForm(MoveForm):
    tag = forms.CharField(widget=forms.HiddenInput, required=False, max_length=limits.TAG)
    folder = forms.CharField(widget=forms.HiddenInput, required=False, max_length=limits.FOLDER)
