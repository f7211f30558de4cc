from typing import Any

from django import forms

from campaigns.forms.base import MoveForm
from campaigns.web.guard import Request
from princesses.faces import face_url
from princesses.models import Princess, PrincessDraft
from princesses.rules import looks

_LABELS = {
    "skin": "Skin",
    "hair": "Hair",
    "colour": "Hair or scarf colour",
    "eyes": "Eyes",
    "crown": "Crown",
    "touch": "One more touch",
}
_SWATCHES = {"skin": looks.SKINS, "colour": looks.HAIR_COLOURS}
# Each choice is shown on this one face, so that a browser fetches it only once.
_MODEL = looks.parts_of("honey-crop-walnut-bright-tiara-nothing")


class LooksForm(MoveForm):
    template_name = "princesses/_looks_form.html"

    def __init__(self, request: Request, her: Princess | PrincessDraft) -> None:
        super().__init__(request, initial=looks.parts_of(her.drawn_looks))
        self.her = her
        self.face = face_url(self.viewer.campaign.slug, her.court, her.drawn_looks)
        for part, options in looks.PARTS.items():
            choices = [(option, option.capitalize()) for option in options]
            self.fields[part] = forms.ChoiceField(
                label=_LABELS[part], choices=choices, widget=forms.RadioSelect
            )

    def rows(self) -> list[tuple[forms.BoundField, list[dict[str, Any]]]]:
        """Each part, with a swatch or a picture for each of its choices."""
        return [(field, [self._shown(field.name, each.data) for each in field.subwidgets]) for field in self]

    def _shown(self, part: str, option: dict[str, Any]) -> dict[str, Any]:
        if part in _SWATCHES:
            return {**option, "swatch": _SWATCHES[part][option["value"]]}
        code = looks.code_of({**_MODEL, part: option["value"]})
        return {**option, "picture": face_url(self.viewer.campaign.slug, self.her.court, code)}

    def arguments(self) -> dict[str, Any]:
        return {"looks": looks.code_of(self.cleaned_data)}
