from django import forms

from campaigns.forms.base import Chips, MoveForm, Name, Number, RowField, TickChips, offer_rows
from campaigns.web.guard import Request
from side_games.realm.economics.queries import choices, lookups
from side_games.realm.economics.rules.kinds import MOST_BOOST, Kind
from side_games.realm.models import Order, Realm
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.actions import FRONTS
from side_games.realm.rules.checks import BOOST_PRICE
from side_games.realm.rules.stats import MOST_LEVEL, MOST_STAT, founding_cost, improving_cost

MOST_CHIPS = 4


def _boost(label: str) -> Number:
    return Number(
        0,
        MOST_BOOST,
        label=label,
        help_text=f"Each +1 costs {BOOST_PRICE} Funding, paid when the die is rolled.",
    )


class OrderForm(MoveForm):
    folded = ("boost", "resource")
    fold_label = "Help the check"

    def __init__(self, request: Request, atlas: Atlas, realm: Realm, kind: Kind) -> None:
        super().__init__(request)
        fields = self.fields
        levels = lookups.levels(atlas, realm)
        for question in choices.questions(atlas, realm, kind.name):
            options = list(question.options)
            if question.blank:
                options.insert(0, ("", question.blank))
            fields[question.field] = forms.ChoiceField(
                label=question.label,
                choices=options,
                required=not question.blank,
                initial=options[0][0] if len(options) == 1 else "",
                widget=Chips if len(options) <= MOST_CHIPS else forms.Select,
                help_text=question.hint if options else question.why_empty,
            )
        if kind.name == "found":
            fields["name"] = Name(help_text=f"Founding it costs {founding_cost(levels).total} Funding.")
        elif kind.name == "gather":
            fields["name"] = Name(label="Goods", required=False, help_text="Left empty, the terrain decides.")
        elif kind.name == "improve":
            first = improving_cost(levels).total
            cost = f"The first costs {first} Funding, and each level makes the next dearer."
            fields["amount"] = Number(1, MOST_LEVEL - 1, 1, label="Levels", initial=1, help_text=cost)
        elif kind.name == "spread":
            fields["second"].help_text = f"Spreading costs {improving_cost(levels).total} Funding."
        elif kind.name == "mercenaries":
            fields["amount"] = Number(1, MOST_STAT, 1, label="Points of Stability", initial=1)
        if kind.front == "military" and atlas.flags(realm, "mercenaries"):
            fields["is_hired"] = forms.BooleanField(label="Send the mercenaries", required=False)
        if kind.rolls:
            fields["boost"] = _boost("Boost with Funding")


class DefendForm(MoveForm):
    folded = ("armies", "boost")
    fronts = forms.MultipleChoiceField(
        choices=[(front, front.capitalize()) for front in FRONTS],
        widget=TickChips,
        required=False,
        help_text="Two fronts cost 1 on every roll of this phase, and three cost 4. "
        "One more is free if we made no proclamation.",
    )
    armies = Number(
        1, MOST_STAT, 1, help_text="Each meets one attack, and they share our Stability modifier."
    )
    boost = _boost("Boost each defence with Funding")

    def __init__(self, request: Request, atlas: Atlas, realm: Realm) -> None:
        super().__init__(request)
        if stance := lookups.stance_of(atlas, realm):
            self.initial = {"fronts": stance.fronts, "armies": stance.armies, "boost": stance.boost}
        else:
            self.initial = {"armies": lookups.fewest_armies(atlas, realm)}


class AnswerForm(MoveForm):
    answer = forms.ChoiceField(choices=Order.Answer.choices, widget=Chips)


class ForceForm(MoveForm):
    forced = forms.ChoiceField(
        label="Result", choices=[("", "The dice decide"), *Order.Forced.choices], widget=Chips, required=False
    )


class ResourceForm(MoveForm):
    settlement = RowField(label="To", help_text="In another realm's settlement it is a gift.")

    def __init__(self, request: Request, atlas: Atlas) -> None:
        super().__init__(request)
        rows = [space for realm in atlas.realms for space in lookups.loyal_spaces(atlas, realm)]
        labels = dict(choices.spaces(atlas, rows))
        offer_rows(self, "settlement", rows, label=lambda space: labels[space.ref])
