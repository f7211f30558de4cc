from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, Name, Number, RowField, Text, TickChips, offer_rows
from campaigns.models import Member, Role
from campaigns.rules.sums import signed
from campaigns.web.guard import Request
from catalogue.rules.entries import Rule
from side_games.realm.models import Realm, Sentence
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.rules import MOST_SENTENCES, POWERS, PROMISES, suggested_stats
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import ALL, STATS

_SUBJECTS = {
    "war": "On",
    "peace": "With",
    "dismiss": "Leader",
    "raise-bounty": "Bounty",
    "cancel-bounty": "Bounty",
}


class Line(Text):
    def to_python(self, value: Any) -> str:
        return " ".join(super().to_python(value).split())


class SentenceForm(MoveForm):
    text = Line(
        limits.SENTENCE,
        3,
        required=True,
        label="The sentence",
        help_text=f"In the ruler's voice, with no game numbers. At most {limits.SENTENCE} characters.",
    )


def _laws(label: str, laws: list[Rule]) -> forms.Field:
    def show(law: Rule) -> str:
        changes = ", ".join(
            f"{stat.capitalize()} {signed(law.fact(stat))}" for stat in STATS if law.fact(stat)
        )
        return f"{law.name} ({changes})" if changes else law.name

    return forms.ChoiceField(label=label, choices=[(law.key, show(law)) for law in laws])


def _field(atlas: Atlas, realm: Realm, power: str, name: str) -> forms.Field:
    match name:
        case "stat":
            stats = (*STATS, ALL) if power == "ruling" else STATS
            return forms.ChoiceField(choices=[(each, each.capitalize()) for each in stats], widget=Chips)
        case "amount" if power == "ruling":
            return Number(-limits.COUNTER, required=True, label="Modifier")
        case "amount":
            label = "Funding" if "bounty" in power else "Points"
            return Number(1, blank=1, label=label, help_text=f"The treasury holds {realm.funding} Funding.")
        case "turns":
            return Number(label="Turns after this one")
        case "action":
            return forms.ChoiceField(choices=list(PROMISES.items()))
        case "law":
            return _laws("The new law", speeches.new_laws(atlas, realm))
        case "old_law":
            return _laws("The law in force", atlas.held(realm, "realm-law"))
        case "subject":
            choices = [(each.ref, str(each)) for each in speeches.subjects(atlas, realm, power)]
            return forms.ChoiceField(label=_SUBJECTS.get(power, "Hex"), choices=choices)
        case "places":
            choices = [(each.ref, str(each)) for each in speeches.explorable(atlas, realm)]
            return forms.MultipleChoiceField(label="Hexes", choices=choices, widget=TickChips)
    return Name(label="Her successor" if power == "dismiss" else "What must be done")


class TagForm(SentenceForm):
    """A sentence, and the details that one power needs."""

    def __init__(self, request: Request, atlas: Atlas, realm: Realm, sentence: Sentence, power: str) -> None:
        super().__init__(request)
        needs = POWERS[power].needs
        self.fields |= {name: _field(atlas, realm, power, name) for name in needs}
        suggested = [stat.lower() for stat in suggested_stats(sentence.text) if stat.lower() in STATS]
        self.initial = {"text": sentence.text, "amount": 1, "stat": next(iter(suggested), None)}
        if power == sentence.power:
            self.initial |= {name: getattr(sentence, name) for name in needs}
            self.initial["places"] = sentence.places.split()
        if self.viewer.is_gm and power != "ruling":
            self.fields["is_ruled"] = forms.BooleanField(
                required=False, initial=True, label="My last word: players cannot change it"
            )

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        if "places" in values:
            values["places"] = " ".join(dict.fromkeys(values["places"]))
        return values


class BoostForm(MoveForm):
    boost = Number(label="Bonus to buy", help_text="Each +1 costs 2 Funding at the roll, as far as it lasts.")


class SkipForm(MoveForm):
    is_skipped = forms.BooleanField(required=False, label="Skip this turn's proclamation")


class PayForm(MoveForm):
    paid = Number(
        required=True,
        label="Funding to pay",
        help_text="Each point unpaid costs 1 Loyalty for 1d10 turns, and 2 on the next Difficulty check.",
    )


class OverruleForm(MoveForm):
    is_fulfilled = forms.BooleanField(required=False, label="It is fulfilled")


class AmendForm(MoveForm):
    date = Name(help_text="By any calendar that you like.")
    text = Text(MOST_SENTENCES * (limits.SENTENCE + 1), links=False, required=True, label="The proclamation")


class ClaimForm(MoveForm):
    claimant = RowField(label="Its new ruler")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        players = Member.objects.filter(campaign=self.viewer.campaign, role=Role.PLAYER, removed_at=None)
        offer_rows(self, "claimant", players if self.viewer.is_gm else [self.viewer])
