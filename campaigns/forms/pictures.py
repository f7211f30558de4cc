from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns import pictures

# Some systems know no type for the newest kinds, so those are named by their endings too.
_ACCEPTED = "image/jpeg,image/png,image/webp,image/gif,image/heic,image/heif,image/avif,.heic,.heif,.avif"


class PictureField(forms.FileField):
    """An upload, cleaned to a `pictures.ShrunkPicture`."""

    def __init__(self, side: int = pictures.FULL_SIDE, square: bool = False) -> None:
        help_text = (
            f"{pictures.KINDS}, up to {pictures.MOST_MEGABYTES} MB and {pictures.MOST_MEGAPIXELS} megapixels."
        )
        if square:
            help_text += " It is cropped to a square."
        widget = forms.FileInput({"accept": _ACCEPTED})
        super().__init__(widget=widget, help_text=help_text)
        self.side = side
        self.square = square

    def clean(self, data: Any, initial: Any = None) -> pictures.ShrunkPicture:
        upload = super().clean(data, initial)
        try:
            return pictures.shrink(upload, upload.size, self.side, self.square)
        except pictures.BadPicture as error:
            raise ValidationError(str(error)) from None
