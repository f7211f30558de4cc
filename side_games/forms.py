from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.access import visible
from campaigns.forms.base import Chips, Either, MoveForm, Name, Number, RowField, offer_rows
from campaigns.queries import table_clocks
from campaigns.web.guard import Request
from kingdoms.models import Kingdom
from princesses.models import Princess
from princesses.rules.sheet import HARM_LEVELS
from side_games.models import Carriable
from side_games.queries import result_named

# What a result can become, and the field that names its target.
_TARGET_FIELDS = {"ticks": "clock", "stress": "princess", "harm": "princess", "standing": "kingdom"}


class SwitchForm(MoveForm):
    is_on = Either("On", "Off", label="It is")


class CarryForm(MoveForm):
    result = forms.CharField(required=False, max_length=60, widget=forms.HiddenInput)
    cause = Name(label="What happened")
    becomes = forms.ChoiceField(
        label="It becomes",
        choices=[(name, name.capitalize()) for name in _TARGET_FIELDS],
        initial="ticks",
        widget=Chips,
    )
    clock = RowField(required=False)
    princess = RowField(required=False)
    kingdom = RowField(required=False)
    amount = Number(
        -24, 24, required=True, initial=1, help_text="Below zero takes away. For Harm, this is its level."
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request, initial=request.GET.dict())
        princesses = list(visible(self.viewer, Princess).filter(retirement=""))
        kingdoms = list(visible(self.viewer, Kingdom))
        # Nothing is chosen merely for being first in its list.
        offer_rows(self, "clock", table_clocks(self.viewer), "Choose one")
        offer_rows(self, "princess", princesses, "Choose one")
        offer_rows(self, "kingdom", kingdoms, "Choose one")
        homes = {each.kingdom_id for each in princesses if each.ref == self.initial.get("princess")}
        likely = [each for each in kingdoms if each.pk in homes] or kingdoms
        if len(likely) == 1:
            self.initial.setdefault("kingdom", likely[0].ref)

    def clean_result(self) -> Carriable | None:
        key = self.cleaned_data["result"]
        result = result_named(self.viewer, key)
        if key and result is None:
            raise ValidationError("That result is no longer there.")
        return result

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        becomes = data.get("becomes", "")
        amount = data.get("amount")
        target_field = _TARGET_FIELDS.get(becomes, "")
        # A field that is missing from the data has an error of its own already.
        if target_field in data and not data[target_field]:
            self.add_error(target_field, f"Choose a {target_field}.")
        if becomes == "harm" and amount is not None and amount not in HARM_LEVELS:
            self.add_error("amount", f"Harm has levels 1 to {max(HARM_LEVELS)}.")
        elif amount == 0:
            self.add_error("amount", "That would change nothing.")
        return {
            "cause": data.get("cause"),
            "becomes": becomes,
            "amount": amount,
            "target": data.get(target_field),
            "result": data.get("result"),
        }
