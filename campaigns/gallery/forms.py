from typing import Any

from campaigns.forms.base import MoveForm, Name
from campaigns.forms.pictures import PictureField


class PictureForm(MoveForm):
    picture = PictureField()
    caption = Name(required=False, help_text="Say what it shows, for those who cannot see it.")

    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data | {"file_name": str(self.files["picture"]).replace("\0", "")}
