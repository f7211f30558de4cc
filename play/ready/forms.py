from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.base import MoveForm, RowField, offer_rows
from campaigns.web.guard import Request
from play.ready import files, uploads
from play.ready.plans import Plan
from play.ready.schema import AffairFile


class KingdomForm(MoveForm):
    """With none chosen, it means the campaign's first kingdom."""

    kingdom = RowField(label="For", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.kingdoms = list(self.viewer.campaign.kingdom_set.all())
        offer_rows(self, "kingdom", self.kingdoms)

    def clean_kingdom(self) -> Any:
        if not self.kingdoms:
            raise ValidationError("Found a kingdom first. An affair belongs to one.")
        return self.cleaned_data["kingdom"] or self.kingdoms[0]


class ReadyForm(KingdomForm):
    def __init__(self, request: Request, file: AffairFile) -> None:
        super().__init__(request)
        self.file = file

    def arguments(self) -> dict[str, Any]:
        return {**self.cleaned_data, "file": self.file}


class ImportForm(KingdomForm):
    """Takes a file and previews it. The preview sends back only a token for the file."""

    plan: Plan | None = None
    token = ""

    file = forms.FileField(
        label="An affair file",
        required=False,
        help_text=f"A .yaml file that a GM has exported or written, of up to {files.MOST_MEGABYTES} MB.",
    )
    upload = forms.SlugField(required=False, max_length=64, widget=forms.HiddenInput)

    @property
    def shows_preview(self) -> bool:
        return self.is_valid() and "file" in self.files

    def _data(self) -> bytes:
        file = self.cleaned_data["file"]
        if file:
            # One byte too many is enough for the reader to refuse it.
            return bytes(file.read(files.MOST_BYTES + 1))
        if not self.cleaned_data["upload"]:
            raise ValidationError({"file": "Choose a file."})
        data = uploads.held(self.viewer, self.cleaned_data["upload"])
        if data is None:
            raise ValidationError({"file": "That file is no longer waiting. Choose it again."})
        return data

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        data = self._data()
        kingdom = self.cleaned_data["kingdom"]
        use_mine = set(forms.SelectMultiple().value_from_datadict(self.data, self.files, "use_mine") or ())
        try:
            file = files.read_affair(data)
            pictures = files.read_pictures(file)
            self.plan = Plan(kingdom, file, use_mine)
        except files.BadAffair as bad:
            raise ValidationError({"file": bad.problems}) from None
        self.token = self.cleaned_data["upload"]
        if "file" in self.files:
            self.token = uploads.hold(self.viewer, data)
        return {"kingdom": kingdom, "file": file, "pictures": pictures, "use_mine": use_mine}
