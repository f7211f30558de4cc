from typing import Any

from django import forms

from campaigns.forms.base import Chips, Name, StyledForm, offer
from campaigns.models import Campaign
from campaigns.queries import seats_of
from pw_site.accounts.models import User
from pw_site.api.models import Token


class TokenForm(StyledForm, forms.Form):
    name = Name(label="What is it for?", help_text="Such as “Stream overlay” or “Dice bot”.")
    access = forms.ChoiceField(
        label="It may",
        choices=Token.Access,
        initial=Token.Access.PUBLIC,
        widget=Chips,
        help_text="For an overlay, keep to what is public: no secret shows, even if you are the GM.",
    )
    campaign = forms.ChoiceField(label="In", required=False)

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.campaigns = {seat.campaign.slug: seat.campaign for seat in seats_of(user)}
        named = ((slug, campaign.name) for slug, campaign in self.campaigns.items())
        offer(self, "campaign", [("", "All my campaigns"), *named])

    def clean_campaign(self) -> Campaign | None:
        return self.campaigns.get(self.cleaned_data["campaign"])
