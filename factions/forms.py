from django import forms

from campaigns.forms.base import MoveForm, Number
from campaigns.web.guard import Request
from catalogue.fields import offer_rules
from catalogue.queries import book_of
from factions.rules import ALLIED, WAR
from kingdoms.models import Kingdom


class MeetFactionForm(MoveForm):
    rule = forms.ChoiceField(label="Faction")
    level = Number(WAR, ALLIED, initial=0, label="Relations")

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request)
        offer_rules(self, "rule", book_of(kingdom.campaign).of("faction"))
