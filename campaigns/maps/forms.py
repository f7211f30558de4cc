from collections import defaultdict
from typing import Any

from django import forms

from campaigns.forms.base import EditForm, MoveForm, Name, offer
from campaigns.forms.pictures import PictureField
from campaigns.journal.links import directory_of
from campaigns.models import Map, Member
from campaigns.models.maps import SPAN
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from campaigns.web.guard import Request


class Percent(forms.FloatField):
    """A place along one side of a map. It cleans to a pin's own units."""

    def __init__(self, label: str) -> None:
        super().__init__(label=label, min_value=0, max_value=100, initial=50)

    def clean(self, value: Any) -> int:
        percent: float = super().clean(value)
        return round(percent * SPAN / 100)


class MapForm(MoveForm):
    name = Name()
    picture = PictureField()
    secret = forms.BooleanField(required=False, label="Secret: only GMs see it")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        if not self.viewer.is_gm:
            del self.fields["secret"]


class RenameForm(EditForm):
    name = Name()


class ReplacePictureForm(MoveForm):
    picture = PictureField()


class PlaceForm(MoveForm):
    x = Percent("From the left, in percent")
    y = Percent("From the top, in percent")


class PinForm(PlaceForm):
    field_order = ["target", "label", "secret"]
    fold_label = "Exact place"

    target = forms.ChoiceField(
        label="What is here?",
        required=False,
        help_text="A pin of another map opens that map.",
        error_messages={"invalid_choice": "That is not one of the choices any more."},
    )
    label = Name(required=False, help_text="Left empty, the pin takes the name of what you chose.")
    secret = forms.BooleanField(required=False, label="Secret: only GMs see this pin")

    def __init__(self, request: Request, map: Map) -> None:
        super().__init__(
            request, initial={name: request.GET[name] for name in _LINKED if name in request.GET}
        )
        offer(self, "target", [("", "Only a label"), *_targets(self.viewer, map)])
        if not self.viewer.is_gm:
            del self.fields["secret"]

    def open_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in self._placed]

    def folded_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name in self._placed]

    @property
    def _placed(self) -> set[str]:
        """The numbers that a tap on the map has already given, which nobody then needs to see."""
        return self.initial.keys() & {"x", "y"}


_LINKED = ("target", "x", "y")
"""The fields that a link may fill in."""


def _targets(viewer: Member, map: Map) -> list[tuple[str, list[tuple[str, str]]]]:
    """Everything that can be linked, under the word for its kind."""
    groups = defaultdict(list)
    for kind, item in directory_of(viewer).everything():
        if item.key != key_of(map):
            groups[kind].append((item.key, f"{item.name} (secret)" if item.is_secret else item.name))
    return [
        (kind.capitalize(), sorted(choices, key=lambda choice: fold_name(choice[1])))
        for kind, choices in groups.items()
    ]


class LabelForm(EditForm):
    label = Name(required=False, help_text="Left empty, the pin takes the name of what it leads to.")
