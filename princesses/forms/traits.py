"""Choosing abilities, companions and heart scars."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.access import visible
from campaigns.forms.base import MoveForm, Name, TickChips
from campaigns.web.guard import Request
from catalogue.forms.choosing import Options, RuleCards, ask_choices, choice_made, offer_rules
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from princesses.models import Princess, Trait
from princesses.rules.companions import options_mistake
from princesses.rules.creation import Pick

LATER = "later"


def offer_abilities(
    form: MoveForm, name: str, rules: Iterable[Rule], princess: Princess | None = None, friends: Options = ()
) -> None:
    """Each with its court, and a box for whatever is chosen with it.

    `friends` are offered in place of the other princesses.
    """
    book = book_of(form.viewer.campaign)
    rules = list(rules)
    spans_courts = len({rule.details.court for rule in rules}) > 1

    def court(rule: Rule) -> str:
        return book[f"court/{rule.details.court}"].name if rule.details.court else "Any court"

    offer_rules(form, name, rules, note=court if spans_courts else None)
    others = friends or [(each.ref, each.name) for each in visible(form.viewer, Princess) if each != princess]
    # The first princess of a campaign has nobody to choose yet.
    ask_choices(form, name, book, [*others, (LATER, "Decide later")])


def ability_picked(form: MoveForm, name: str, key: str) -> Pick:
    choice = choice_made(form, name, key)
    is_put_off = choice == LATER and book_of(form.viewer.campaign)[key].details.choose == "princess"
    return Pick(key, "" if is_put_off else choice)


class ChoosesCompanions(MoveForm):
    """Has a `companion` field, and a name and features for each type that it offers."""

    def offer_companions(self, rules: Iterable[Rule], none: str = "") -> None:
        self.companion_types = {rule.key: rule for rule in rules}
        offer_rules(self, "companion", self.companion_types.values(), none=none)
        for key, rule in self.companion_types.items():
            name_field, options_field = self._fields_of(key)
            self.fields[name_field] = Name(label=f"The {rule.name.lower()}'s name", required=False)
            if rule.details.picks:
                self.fields[options_field] = forms.MultipleChoiceField(
                    label=f"Pick {rule.details.picks}",
                    choices=[(option, option) for option in rule.details.options],
                    widget=TickChips,
                    required=False,
                )

    def companion_cards(self) -> list[tuple[Any, list[forms.BoundField]]]:
        """Each choice with the fields that show once it is picked."""
        return [
            (card, [self[name] for name in self._fields_of(card.data["value"]) if name in self.fields])
            for card in self["companion"].subwidgets
        ]

    @staticmethod
    def _fields_of(key: str) -> tuple[str, str]:
        slug = key.partition("/")[2]
        return f"name-{slug}", f"options-{slug}"

    def take_companions(self) -> list[Pick]:
        """Those that were picked. Their fields leave the cleaned data."""
        chosen = self.cleaned_data.pop("companion", "")
        # The field holds one key on most forms, and a list where several can be ticked.
        if isinstance(chosen, str):
            chosen = [chosen]
        picks = []
        for key, rule in self.companion_types.items():
            name_field, options_field = self._fields_of(key)
            name = self.cleaned_data.pop(name_field, "")
            options = self.cleaned_data.pop(options_field, ())
            if key not in chosen:
                continue
            if mistake := options_mistake(rule, options):
                self.add_error("companion", mistake)
            picks.append(Pick(key, name=name, options=tuple(options)))
        return picks


class CompanionForm(ChoosesCompanions):
    template_name = "princesses/_companion_form.html"

    companion = forms.ChoiceField(widget=RuleCards)

    def __init__(self, request: Request, rules: list[Rule], trait: Trait | None = None) -> None:
        super().__init__(request)
        self.offer_companions(rules)
        if trait:
            name_field, options_field = self._fields_of(trait.rule)
            self.initial = {"companion": trait.rule, name_field: trait.name, options_field: trait.options}

    def clean(self) -> dict[str, Any]:
        picks = self.take_companions()
        return {"pick": picks[0] if picks else None}


class AbilityForm(MoveForm):
    rule = forms.ChoiceField(label="Choose one", widget=RuleCards)

    def __init__(
        self, request: Request, princess: Princess, rules: list[Rule], trait: Trait | None = None
    ) -> None:
        initial = {"rule": trait.rule, f"rule:{trait.rule}": trait.choice} if trait else {}
        super().__init__(request, initial=initial)
        offer_abilities(self, "rule", rules, princess)

    def clean(self) -> dict[str, Any]:
        key = self.cleaned_data.get("rule")
        return {"pick": ability_picked(self, "rule", key)} if key else {}


class LearnAbilityForm(AbilityForm):
    def arguments(self) -> dict[str, Any]:
        pick = self.cleaned_data["pick"]
        return {"rule": pick.rule, "choice": pick.choice}


class AddScarForm(MoveForm):
    from_the_start = forms.BooleanField(label="She began play with it", required=False)
    rule = forms.ChoiceField(label="Choose one", widget=RuleCards)

    def __init__(self, request: Request, rules: list[Rule]) -> None:
        super().__init__(request)
        offer_rules(self, "rule", rules)

    def arguments(self) -> dict[str, Any]:
        return {"pick": Pick(**self.cleaned_data)}
