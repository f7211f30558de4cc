from django import forms

from campaigns import limits
from campaigns.forms.base import MoveForm, Number, RowField, Text
from side_games.realm.difficulty.rules import MOST_BOOST, OUTCOMES
from side_games.realm.rules.checks import BOOST_PRICE, Degree

_AS_ROLLED = [("", "As the dice fall")]
_PRICE = f"Each +1 costs {BOOST_PRICE} Funding."


class DecisionForm(MoveForm):
    option = forms.CharField(max_length=40)


class BoostForm(MoveForm):
    boost = Number(0, MOST_BOOST, label="Bonus to buy", help_text=f"{_PRICE} It buys what it can afford.")


class PeaceForm(MoveForm):
    settlement = RowField()
    boost = Number(0, MOST_BOOST, label="Bonus to buy", help_text=_PRICE)


class OutcomeForm(MoveForm):
    outcome = forms.ChoiceField(choices=list(OUTCOMES.items()))
    degree = forms.ChoiceField(
        label="Follow-up check",
        choices=_AS_ROLLED + [(each.value, each.capitalize()) for each in Degree],
        required=False,
    )


class OmenForm(OutcomeForm):
    outcome = forms.ChoiceField(choices=[*_AS_ROLLED, *OUTCOMES.items()], required=False)


class DemandForm(MoveForm):
    text = Text(limits.SENTENCE, rows=3, links=False, required=True, label="The demand")
    is_checked = forms.BooleanField(
        required=False,
        label="The deed first asked for still meets it",
        help_text="Clear this if they now want something else. You then mark it as met yourself.",
    )
