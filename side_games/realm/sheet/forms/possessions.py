"""The GM's forms for the lists of a sheet."""

from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, RowField, offer, offer_rows
from campaigns.web.guard import Request
from catalogue.queries import book_of
from side_games.realm.models import Bond, Edge, Realm
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import ALL, MOST_STAT, STATS
from side_games.realm.rules.words import TAGS, applies_to
from side_games.realm.sheet.forms.ruling import RealmForm


class EffectFields(MoveForm):
    name = Name(limits.SENTENCE)
    stat = forms.ChoiceField(
        choices=[(each, each.capitalize()) for each in (*STATS, ALL)], initial=ALL, widget=Chips
    )
    amount = Number(-MOST_STAT, MOST_STAT, required=True, help_text="Below zero is a penalty.")
    turns_left = Number(blank=None, label="Turns", help_text="Left empty, it lasts until it is removed.")


class NewEffectForm(EffectFields, RealmForm):
    pass


class EffectForm(EffectFields, EditForm):
    pass


class EdgeFields(MoveForm):
    name = Name(limits.SENTENCE)
    tags = forms.ChoiceField(label="Applies to", choices=list(TAGS.items()))
    against = RowField(required=False)
    amount = Number(-MOST_STAT, MOST_STAT, label="Bonus")
    gives_advantage = forms.BooleanField(required=False)
    is_used_up = forms.BooleanField(required=False, initial=True, label="The first check uses it up")
    last_turn = Number(1, 99_999, blank=None, help_text="Left empty, it never runs out.")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("amount") == 0 and not data.get("gives_advantage"):
            self.add_error("amount", "Give it a bonus, advantage or both.")
        return data


class NewEdgeForm(EdgeFields, RealmForm):
    def prepare(self) -> None:
        offer_rows(self, "against", self.others(), "Anyone")


class EdgeForm(EdgeFields, EditForm):
    def __init__(self, request: Request, edge: Edge) -> None:
        super().__init__(request, edge)
        offer(self, "tags", (TAGS | {edge.tags: applies_to(edge.tags)}).items())
        realms = Atlas(self.viewer.campaign).all(Realm)
        offer_rows(self, "against", [each for each in realms if each.pk != edge.realm_id], "Anyone")


class HoldingForm(RealmForm):
    rule = forms.ChoiceField(label="Law or discovery")

    def prepare(self) -> None:
        book = book_of(self.viewer.campaign)

        def lacking(kind: str) -> list[tuple[str, str]]:
            held = {rule.key for rule in self.atlas.held(self.realm, kind)}
            return [(rule.key, rule.name) for rule in book.of(kind) if rule.key not in held]

        offer(self, "rule", [("Laws", lacking("realm-law")), ("Discoveries", lacking("realm-discovery"))])


class BondForm(RealmForm):
    kind = forms.ChoiceField(choices=Bond.Kind.choices, initial=Bond.Kind.TRADE, widget=Chips)
    other = RowField(label="With")

    def prepare(self) -> None:
        offer_rows(self, "other", self.others())


class NewNetworkForm(RealmForm):
    settlement = RowField(label="In")

    def prepare(self) -> None:
        owners = {town: other for other in self.others() for town in self.atlas.settlements(other)}
        offer_rows(self, "settlement", owners, label=lambda town: f"{town.name} ({owners[town].name})")


class NetworkForm(EditForm):
    is_discovered = forms.BooleanField(required=False, label="The realm that it spies on has found it")
