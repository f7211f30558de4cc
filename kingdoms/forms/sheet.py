from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import EditForm, MoveForm, Name, Number, Text
from campaigns.web.guard import Request
from catalogue.fields import RuleCards, offer_rules
from catalogue.queries import book_of
from kingdoms.models import Kingdom
from kingdoms.rules.stats import STATS


class KingdomForm(EditForm):
    name = Name()
    notes = Text()

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        stats = {n: Number(s.low, s.high, required=True, label=s.label) for n, s in STATS.items()}
        super().__init__(request, kingdom, {**stats})


class ChangeStatForm(MoveForm):
    delta = Number(-limits.COUNTER, required=True, label="Gain or lose", help_text="A loss is below zero.")
    reason = Name(label="Why", required=False)


class AssetForm(MoveForm):
    rule = forms.ChoiceField(label="Choose one", widget=RuleCards)

    def __init__(self, request: Request, kind: str, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        offer_rules(self, "rule", book_of(self.viewer.campaign).of(kind))
