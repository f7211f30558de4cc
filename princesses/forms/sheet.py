from typing import Any

from django import forms

from campaigns import queries as campaign_queries
from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, RowField, Text, offer, offer_rows
from campaigns.web.guard import Request
from catalogue.forms.choosing import RuleCards, offer_rules
from catalogue.rules.actions import ACTIONS, ACTIONS_OF, labelled
from catalogue.rules.entries import Rule
from kingdoms.queries.kingdoms import kingdoms
from princesses.models import Princess
from princesses.rules.sheet import HARM_LEVELS, MOST_DOTS


def offer_holders(form: MoveForm) -> None:
    players = (member for member in campaign_queries.members(form.viewer) if member.plays)
    offer_rows(form, "holder", players, none="The GM, for now")


class PrincessForm(EditForm):
    folded = ACTIONS
    fold_label = "Correct her Actions"

    name = Name()
    specialty = Name(required=False)
    weapon = Name(required=False)
    indulgence = Name(required=False)
    kingdom = RowField(label="Home kingdom")

    def __init__(self, request: Request, princess: Princess) -> None:
        super().__init__(request, princess, {a: Number(0, MOST_DOTS, required=True) for a in ACTIONS})
        offer_rows(self, "kingdom", kingdoms(self.viewer))


class NotesForm(EditForm):
    notes = Text(rows=6)


class HolderForm(MoveForm):
    holder = RowField(
        label="Held by", required=False, help_text="Whoever holds her keeps her sheet and rolls."
    )

    def __init__(self, request: Request, princess: Princess) -> None:
        super().__init__(request, initial={"holder": princess.holder and princess.holder.ref})
        offer_holders(self)


class HarmForm(MoveForm):
    level = forms.TypedChoiceField(
        choices=[(level, f"{level}: {cost}") for level, cost in HARM_LEVELS.items()],
        coerce=int,
        initial=1,
        widget=Chips,
    )
    text = Name(label="What is it?", required=False)


class RaiseActionForm(MoveForm):
    action = forms.ChoiceField(widget=Chips)

    def __init__(self, request: Request, attribute: str) -> None:
        super().__init__(request)
        offer(self, "action", labelled(ACTIONS_OF[attribute]))


class PickRuleForm(MoveForm):
    rule = forms.ChoiceField(label="Choose one", widget=RuleCards)

    def __init__(self, request: Request, rules: list[Rule], **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        offer_rules(self, "rule", rules)
