from django import forms

from campaigns.forms.base import MoveForm, Name, offer
from campaigns.web.guard import Request
from catalogue.fields import RuleCards, offer_rules
from catalogue.queries import book_of


class FoundingForm(MoveForm):
    name = Name(label="Kingdom name")
    focus = forms.ChoiceField(widget=RuleCards)
    patron = forms.ChoiceField(help_text="It sponsored the kingdom: relations start at +1.")
    opposed = forms.ChoiceField(
        label="Opposed faction", help_text="It was against it: relations start at −1."
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        book = book_of(self.viewer.campaign)
        offer_rules(self, "focus", book.of("focus"))
        factions = [(rule.key, f"{rule.name} (Tier {rule.details.tier})") for rule in book.of("faction")]
        for name in ("patron", "opposed"):
            offer(self, name, [("", "Choose…"), *sorted(factions, key=lambda choice: choice[1])])
