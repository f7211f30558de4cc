from django import forms

from campaigns.forms.base import MoveForm
from campaigns.journal.vault import limits

# Windows writes the names in a zip in its own language's code page, and does not say which.
_NAMES_ENCODINGS = {
    "utf-8": "As usual (UTF-8)",
    "cp850": "Windows in English or a Western European language",
    "cp852": "Windows in a Central European language",
    "cp866": "Windows in Russian or Ukrainian",
    "cp737": "Windows in Greek",
    "cp857": "Windows in Turkish",
    "cp932": "Windows in Japanese",
    "cp949": "Windows in Korean",
    "gbk": "Windows in Simplified Chinese",
    "cp950": "Windows in Traditional Chinese",
}


class UploadForm(MoveForm):
    file = forms.FileField(
        label="A zip of Markdown notes",
        widget=forms.FileInput({"accept": ".zip,application/zip"}),
        help_text=f"Up to {limits.ZIP_MEGABYTES} MB, with {limits.NOTES:,} notes "
        f"({limits.TEXT_MEGABYTES} MB of text) and {limits.PICTURES} pictures "
        f"({limits.MEGAPIXELS} megapixels). Many pictures can take a minute.",
    )
    names = forms.ChoiceField(
        label="How its file names are written", choices=_NAMES_ENCODINGS.items(), required=False
    )
    folded = ("names",)

    def clean_names(self) -> str:
        return str(self.cleaned_data["names"] or "utf-8")


class ImportForm(MoveForm):
    upload = forms.CharField(widget=forms.HiddenInput, max_length=64)
    plan = forms.CharField(widget=forms.HiddenInput, max_length=64)
    keep_public = forms.BooleanField(
        label="Let players see the notes marked public",
        required=False,
        help_text="Their front matter says “secret: false”, as an exported journal's does.",
    )
