from typing import Any

from django import forms

from campaigns.access import visible
from campaigns.forms.base import Chips, Either, MoveForm, Name, Number, RowField, offer_rows
from campaigns.queries import table_clocks
from campaigns.web.guard import Request
from kingdoms.models import Kingdom
from princesses.models import Princess
from princesses.rules.sheet import HARM_LEVELS

# What a result can become, and the field that names its target.
_TARGET_FIELDS = {"ticks": "clock", "stress": "princess", "harm": "princess", "standing": "kingdom"}


class SwitchForm(MoveForm):
    is_on = Either("On", "Off", label="It is")


class CarryForm(MoveForm):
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
        offer_rows(self, "clock", table_clocks(self.viewer))
        offer_rows(self, "princess", visible(self.viewer, Princess).filter(retirement=""))
        offer_rows(self, "kingdom", visible(self.viewer, Kingdom))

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
        }
