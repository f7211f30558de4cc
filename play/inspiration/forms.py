from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from campaigns.forms.base import MoveForm, Name, Number, RowField, offer, offer_rows
from campaigns.web.guard import Request
from kingdoms.queries.kingdoms import kingdoms
from play.inspiration.kinds import HIGHEST_NUMBER, Draw, Kind, Part, Use
from play.inspiration.queries import open_affairs

PART = "part-"
"""How the name of each part's field begins."""


def _field_for(part: Part) -> forms.Field:
    if part.steps:
        return Number(0, HIGHEST_NUMBER, required=True, label=part.label, widget=forms.HiddenInput)
    return Name(part.longest, label=part.label, widget=forms.HiddenInput)


def parts_in(query: QueryDict, kind: Kind) -> Draw:
    """Those that could be kept as they are. The drawer draws the others anew."""
    found = {}
    for part in kind.parts:
        try:
            found[part.slug] = str(_field_for(part).clean(query.get(PART + part.slug)))
        except ValidationError:
            continue
    return found


class KeepForm(MoveForm):
    """Carries the words that the drawer showed."""

    use = forms.ChoiceField(widget=forms.HiddenInput)
    kingdom = RowField(widget=forms.HiddenInput)
    affair = RowField()

    def __init__(self, request: Request, kind: Kind) -> None:
        super().__init__(request)
        self.kind = kind
        offer(self, "use", [(use.value, label) for use, label in kind.uses])
        offer_rows(self, "kingdom", kingdoms(self.viewer))
        offer_rows(self, "affair", open_affairs(self.viewer), label=lambda affair: affair.name)
        if self.chosen_use not in (Use.THREAT, Use.REWARD):
            del self.fields["affair"]
        self.fields["kingdom"].required = "kingdom" in self._needs
        for part in kind.parts:
            self.fields[PART + part.slug] = _field_for(part)

    @property
    def chosen_use(self) -> Use:
        """The kind's first, if none was sent. The form is then invalid."""
        uses = [use for use, _ in self.kind.uses]
        return next((use for use in uses if use.value == self.data.get("use")), uses[0])

    @property
    def _needs(self) -> tuple[str, ...]:
        """The move's arguments, beside the draw."""
        if self.chosen_use in (Use.THREAT, Use.REWARD):
            return ("kind", "affair")
        if self.chosen_use in (Use.BOARD, Use.AFFAIR):
            return ("kingdom",)
        if self.chosen_use == Use.JOURNAL:
            return ("kind",)
        return ()

    def arguments(self) -> dict[str, Any]:
        values = {**self.cleaned_data, "kind": self.kind.slug}
        draw = {part.slug: str(values[PART + part.slug]) for part in self.kind.parts}
        return {"draw": draw, **{name: values[name] for name in self._needs}}
