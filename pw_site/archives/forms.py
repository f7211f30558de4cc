import secrets
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.base import MoveForm, RowField, StyledForm, offer_rows
from campaigns.web.guard import Request
from kingdoms.queries.kingdoms import kingdoms
from princesses.forms.sheet import offer_holders
from pw_site.archives import limits
from pw_site.archives.princess_files import PrincessFile, read_princess
from pw_site.archives.reading import Archive, read_archive


class ArchiveForm(StyledForm, forms.Form):
    file = forms.FileField(
        label="A campaign archive",
        widget=forms.FileInput({"accept": ".zip,application/zip"}),
        help_text=f"The zip that Export made, up to {limits.CAMPAIGN.megabytes} MB.",
    )
    key = forms.CharField(widget=forms.HiddenInput, required=False, initial=secrets.token_hex)

    def clean_file(self) -> Archive:
        try:
            return read_archive(self.cleaned_data["file"])
        except limits.BadFile as error:
            raise ValidationError(str(error)) from None


class PrincessFileForm(MoveForm):
    file = forms.FileField(
        label="A princess file",
        widget=forms.FileInput({"accept": ".json,application/json"}),
        help_text=f"The file that Export on her sheet made, up to {limits.PRINCESS.megabytes} MB.",
    )
    kingdom = RowField(label="Home kingdom", help_text="She uses its Tier and its boons.")
    holder = RowField(label="Held by", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "kingdom", kingdoms(self.viewer))
        if self.viewer.is_gm:
            offer_holders(self)
        else:
            del self.fields["holder"]

    def clean_file(self) -> PrincessFile:
        try:
            return read_princess(
                self.cleaned_data["file"].read(limits.PRINCESS.megabytes * limits.MEGABYTE + 1)
            )
        except limits.BadFile as error:
            raise ValidationError(str(error)) from None

    def arguments(self) -> dict[str, Any]:
        return {"holder": self.viewer, **self.cleaned_data}
