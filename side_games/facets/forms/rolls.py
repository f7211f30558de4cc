"""The three rolls. Each form can forecast itself."""

from typing import Any

from django import forms

from campaigns.forms.base import Chips, MoveForm, Name, Number, TickChips
from campaigns.web.guard import Request
from catalogue.queries import book_of
from dice.typed import parse_faces
from play.rolls.forms.base import Parsed
from side_games.facets.forms.fields import harm_ruling_field, ladder_field
from side_games.facets.models import Combatant, Conflict, Exposure, Facet
from side_games.facets.queries import plans
from side_games.facets.queries.forecasts import Forecast, forecast
from side_games.facets.rules import dangers, exchange, kinds, outcomes, scales
from side_games.queries import may_use_real_dice


class RollForm(MoveForm):
    folded = ("other", "condition", "faces", "outcome", "dealt", "taken")
    rulings: tuple[str, ...] = ()
    """The harms that a GM may overrule."""

    def __init__(self, request: Request, row: Any, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.row = row
        self.book = book_of(self.viewer.campaign)
        self.facets: list[Facet] = []
        self.prepare()
        may_type = may_use_real_dice(self.viewer)
        self.fields["faces"] = Parsed(
            parse_faces,
            required=False,
            label="Real dice",
            help_text="Type their faces, such as 6 3 2, or leave this empty for the site to roll.",
            widget=forms.TextInput({"inputmode": "numeric"}) if may_type else forms.HiddenInput,
        )
        if self.viewer.is_gm:
            choices = [("", "As the dice say"), *outcomes.LABELS.items()]
            self.fields["outcome"] = forms.ChoiceField(choices=choices, required=False)
            self.fields.update({name: harm_ruling_field(f"Harm {name}") for name in self.rulings})

    def prepare(self) -> None:
        """Add this roll's own fields."""

    def predict(self, choices: plans.Choices) -> Forecast:
        raise NotImplementedError

    def offer_pool(self, who: Combatant, trait: str, *others: Combatant) -> None:
        traits = [(name, f"{name.capitalize()} {getattr(who, name)}") for name in scales.TRAITS]
        self.fields["trait"] = forms.ChoiceField(choices=traits, initial=trait, widget=Chips)
        self.facets = plans.facets_on(who, *others)
        seen = [each for each in self.facets if self.viewer.sees(each.audience)]
        helping = []
        hindering = []
        for facet in seen:
            is_own = facet.combatant_id == who.pk
            is_strength = facet.kind == Facet.FACET
            # The roller's own facets help, and so do the other side's conditions.
            if is_own == is_strength:
                helping.append(facet)
            else:
                hindering.append(facet)
        self._offer_facets("helping", "Advantages", helping)
        self._offer_facets("hindering", "Disadvantages", hindering)

    def _offer_facets(self, name: str, label: str, facets: list[Facet]) -> None:
        if facets:
            self.fields[name] = forms.MultipleChoiceField(
                label=label,
                choices=[(each.ref, each.name) for each in facets],
                initial=[each.ref for each in facets if each.applies],
                required=False,
                widget=TickChips,
            )

    def choices(self) -> plans.Choices:
        data = self.cleaned_data if self.is_bound else {name: self[name].initial for name in self.fields}
        ticked = (*data.get("helping", ()), *data.get("hindering", ()))
        return plans.Choices(
            data.get("trait", "agility"), ticked, data.get("other") or 0, data.get("ward") or 0
        )

    def forecast(self) -> Forecast | None:
        # Real dice that are half typed do not change the odds.
        if self.errors.keys() - {"faces", "__all__"}:
            return None
        return self.predict(self.choices())

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        passed = {name: data[name] for name in (*self.rulings, "condition", "scar", "friend") if name in data}
        # Facing Death has no pool to choose.
        chosen = {"choices": self.choices()} if "other" in data else {}
        return {"throw": plans.Throw(data["faces"], data.get("outcome", "")), **chosen, **passed}


def _other_dice() -> forms.Field:
    return Number(-10, 10, label="Other dice", help_text="Darkness, high ground, help from a friend.")


class ExchangeForm(RollForm):
    rulings = ("dealt", "taken")
    row: Conflict

    def prepare(self) -> None:
        self.offer_pool(self.row.hero, self.row.trait, self.row.foe)
        self.fields["other"] = _other_dice()

    def predict(self, choices: plans.Choices) -> Forecast:
        pool, hero, foe, ground = plans.plan_exchange(
            self.row, plans.in_play(self.facets, self.viewer, choices), choices
        )

        def brings(outcome: str) -> str:
            dealt, taken = exchange.harm_each_way(self.book, outcome, hero, foe, ground)
            return f"Deals {scales.harm_name(dealt.total)}, takes {scales.harm_name(taken.total)}"

        return forecast(pool, brings)


class DangerForm(RollForm):
    rulings = ("taken",)
    row: Exposure

    def prepare(self) -> None:
        rule = self.book[self.row.rule]
        if rule.fact("trait") == "any":
            self.offer_pool(self.row.combatant, "agility")
        if rule.fact("works") == "element":
            hint = "Armour is no help. Being wet guards against heat, and warm things against cold."
            self.fields["ward"] = ladder_field(
                enumerate(scales.TYPES), initial=0, label="Protection", help_text=hint
            )
        self.fields["other"] = _other_dice()
        self.fields["condition"] = Name(required=False, help_text="If she gains one, and not the usual.")

    def predict(self, choices: plans.Choices) -> Forecast:
        pool, side, threat = plans.plan_danger(
            self.row, plans.in_play(self.facets, self.viewer, choices), choices
        )

        def brings(outcome: str) -> str:
            toll = dangers.toll(self.book, outcome, side, threat, choices.ward)
            if threat.rule.fact("works") == "drain":
                return "It stops" if toll.is_over else "It goes on"
            return ", ".join([scales.harm_name(toll.harm.total).capitalize(), *toll.conditions])

        return forecast(pool, brings)


class DeathForm(RollForm):
    row: Combatant

    friend = Name(required=False, label="The friend whose farewell she chooses")
    scar = Name(required=False, label="Her scar, if she lives")

    def predict(self, choices: plans.Choices) -> Forecast:
        def brings(outcome: str) -> str:
            left = self.book[f"{kinds.OUTCOME}/{outcome}"].fact("death")
            return "Dies" if left == "dead" else f"Lives, {left}, with a scar"

        return forecast(plans.death_pool(self.row), brings)
