from typing import Any

from django import forms

from campaigns.forms.base import Chips, Name, RowField, offer_rows
from campaigns.web.guard import Request
from catalogue.forms.choosing import RuleCards, offer_rules
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS
from catalogue.rules.entries import Rule
from kingdoms.queries.kingdoms import kingdoms
from princesses.forms.sheet import offer_holders
from princesses.forms.traits import ChoosesCompanions, ability_picked, offer_abilities
from princesses.making.rules import abilities_of
from princesses.queries import awaiting_successors
from princesses.rules.creation import MOST_STARTING_DOTS, dots_mistake


class NewPrincessForm(ChoosesCompanions):
    """What both ways of adding a princess ask."""

    name = Name(label="Her name")
    pronouns = Name(required=False, help_text="Optional. They show beside the name.")
    kingdom = RowField(label="Home kingdom", help_text="She uses its Tier and its boons.")
    holder = RowField(label="Held by", required=False)
    is_npc = forms.BooleanField(label="She is an NPC", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "kingdom", kingdoms(self.viewer))
        if self.viewer.is_gm:
            offer_holders(self)
        else:
            del self.fields["holder"], self.fields["is_npc"]


class CreationForm(NewPrincessForm):
    """A whole princess in one POST. The pages ask the same things in steps."""

    specialty = Name(help_text="She is the Princess of… what? It adds a die whenever it applies.")
    weapon = Name(help_text="Anything hand-held that suits her: a rapier, a teapot, a pillow.")
    indulgence = Name(help_text="What she does to shed Stress.")
    # Carries no value: it is where a message about the Actions as a whole appears.
    dots = forms.CharField(required=False, widget=forms.HiddenInput)
    ability = forms.ChoiceField(
        widget=RuleCards, label="Her first ability", help_text="Heart XP earns her more of them later."
    )
    companion = forms.ChoiceField(
        widget=RuleCards, required=False, initial="", help_text="She can also find one in play."
    )
    scar = forms.ChoiceField(
        widget=RuleCards,
        required=False,
        initial="",
        label="Heart scar",
    )
    predecessor = RowField(label="She succeeds", required=False)

    def __init__(self, request: Request, court: Rule) -> None:
        super().__init__(request)
        self.court = court
        self.book = book_of(self.viewer.campaign)
        for action in ACTIONS:
            least = court.details.dots.get(action, 0)
            choices = [(dots, dots) for dots in range(least, MOST_STARTING_DOTS + 1)]
            self.fields[action] = forms.TypedChoiceField(
                choices=choices, coerce=int, initial=least, widget=Chips
            )
        abilities = abilities_of(self.book, court)
        offer_abilities(self, "ability", abilities)
        self.offer_companions(self.book.of("companion"), none="None yet")
        offer_rules(self, "scar", self.book.of("scar"), none="None")
        offer_rows(self, "predecessor", awaiting_successors(self.viewer), none="Nobody")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if all(action in data for action in ACTIONS):
            data["dots"] = {action: data.pop(action) for action in ACTIONS}
            if mistake := dots_mistake(self.court, data["dots"]):
                self.add_error("dots", mistake)
        if "ability" in data:
            data["choice"] = ability_picked(self, "ability", data["ability"]).choice
        for pick in self.take_companions():
            data |= {"companion": pick.rule, "companion_name": pick.name, "companion_options": pick.options}
        # A player's form has no holder field: the princess is that player's own.
        return {"holder": self.viewer, **data}
