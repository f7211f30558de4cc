from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.base import MoveForm, StyledForm
from campaigns.web.guard import Request
from catalogue.queries import PackPreview, book_of, preview_pack
from catalogue.rules import packs
from catalogue.rules.book import Book


class PackFields(StyledForm, forms.Form):
    """Takes a file and previews it. The preview then sends the pack back, as text, to be imported."""

    book: Book
    preview: PackPreview | None = None

    file = forms.FileField(label="A rule pack", required=False, help_text="YAML or JSON, up to 1 MB.")
    pack = forms.CharField(widget=forms.HiddenInput, required=False)

    def clean(self) -> dict[str, Any]:
        file = self.cleaned_data.get("file")
        text = self.cleaned_data.get("pack")
        if self.errors:
            return {}
        if not file and not text:
            raise ValidationError({"file": "Choose a file."})
        # One byte too many is enough for the reader to refuse it.
        data = file.read(packs.MOST_BYTES + 1) if file else str(text).encode()
        try:
            rules = packs.read_pack(data)
        except packs.BadPack as bad:
            raise ValidationError({"file": list(bad.problems)}) from None
        problems = packs.missing_references(rules, self.book)
        if problems:
            raise ValidationError({"file": problems})
        self.preview = preview_pack(rules, self.book)
        wanted = [rule for rule in self.preview.rules if rule.key not in self.left_out]
        if self.preview.rules and not wanted:
            raise ValidationError("Every entry is left out, so there is nothing to import.")
        problems = packs.missing_references(wanted, self.book)
        if problems:
            raise ValidationError([f"{problem} Import both, or leave both out." for problem in problems])
        return {"rules": wanted}

    @cached_property
    def left_out(self) -> set[str]:
        """The keys that were ticked in the preview."""
        return set(forms.SelectMultiple().value_from_datadict(self.data, self.files, "leave_out") or ())

    @property
    def shows_preview(self) -> bool:
        """For a file that is sound, and again if what was left out of it will not do."""
        is_valid = self.is_valid()
        return self.preview is not None and ("file" in self.files or not is_valid)

    @property
    def changes_as_text(self) -> str:
        assert self.preview is not None
        return packs.write_pack(self.preview.rules, as_json=True).replace("\n", "")


class SitePackForm(PackFields):
    def __init__(self, book: Book, *args: Any) -> None:
        super().__init__(*args)
        self.book = book


class CampaignPackForm(MoveForm, PackFields):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.book = book_of(self.viewer.campaign)
