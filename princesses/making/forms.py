"""One form for each step. Each gives the draft's fields that it sets."""

import random
from collections.abc import Callable
from typing import Any

from django import forms

from campaigns.forms.base import MoveForm, Name, RowField, offer, offer_rows
from campaigns.web.guard import Request
from catalogue.forms.choosing import RuleCards, offer_rules
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS_OF, PURPOSES
from kingdoms.queries.kingdoms import kingdoms
from princesses.forms.looks import LooksForm
from princesses.forms.sheet import offer_holders
from princesses.forms.traits import LATER, ChoosesCompanions, ability_picked, offer_abilities
from princesses.making import ideas
from princesses.making.queries import others_than
from princesses.making.rules import abilities_of, all_dots, fit_dots
from princesses.models import PrincessDraft
from princesses.queries import awaiting_successors
from princesses.rules.creation import FREE_DOTS, MOST_STARTING_DOTS


class BeginningForm(MoveForm):
    """Any way of beginning. A retired princess's page may have sent her player here."""

    succeeds = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean_succeeds(self) -> str:
        ref: str = self.cleaned_data["succeeds"]
        return ref if ref and ref in [each.ref for each in awaiting_successors(self.viewer)] else ""


class FirstStepForm(BeginningForm):
    court = forms.ChoiceField(widget=RuleCards, label="It gives her three dots and a list of abilities")

    def __init__(self, request: Request, court: str = "") -> None:
        super().__init__(request, initial={"court": court, "succeeds": request.GET.get("succeeds")})
        offer_rules(self, "court", book_of(self.viewer.campaign).of("court"))


class StepForm(MoveForm):
    template_name = "princesses/making/_fields.html"
    use_required_attribute = False

    def __init__(self, request: Request, draft: PrincessDraft) -> None:
        super().__init__(request)
        self.draft = draft
        self.book = book_of(self.viewer.campaign)
        self.her_court = self.book[draft.court]
        self.initial = {name: getattr(draft, name) for name in self.fields if hasattr(draft, name)}
        self.prepare()
        if self.data.get("go") == "back":
            # A step that is half done is kept as it is.
            for field in self.fields.values():
                field.required = False

    def prepare(self) -> None:
        """Offer the choices that depend on the draft."""

    def with_ideas(self) -> list[tuple[forms.BoundField, list[str]]]:
        # Seeded, so that a reload shows the same ones.
        rng = random.Random(self.draft.ref)
        return [(field, ideas.ideas_for(self.book, field.name, rng)) for field in self]


class CourtForm(StepForm):
    court = forms.ChoiceField(widget=RuleCards, label="It gives her three dots and a list of abilities")

    def prepare(self) -> None:
        offer_rules(self, "court", self.book.of("court"))

    def arguments(self) -> dict[str, Any]:
        return {"court": self.cleaned_data["court"] or self.draft.court}


class NameForm(StepForm):
    name = Name(label="Her name")
    pronouns = Name(required=False, help_text="Optional. They show beside the name.")


class WaysForm(StepForm):
    specialty = Name(help_text="She is the Princess of… what? It adds a die when it applies.")
    weapon = Name(help_text="Anything that she can hold.")
    indulgence = Name(help_text="What she does to shed Stress.")


class ActionsForm(StepForm):
    template_name = "princesses/making/_actions.html"

    def prepare(self) -> None:
        given = all_dots(self.her_court, ())
        choices = [
            (
                attribute.capitalize(),
                [
                    (action, f"{action.capitalize()}: {PURPOSES[action]}")
                    for action in actions
                    if given[action] < MOST_STARTING_DOTS
                ],
            )
            for attribute, actions in ACTIONS_OF.items()
        ]
        wishes = [*self.draft.free_dots, *ideas.suited_actions(self.her_court.key)]
        for number, action in enumerate(fit_dots(self.her_court, wishes), 1):
            self.fields[f"dot{number}"] = forms.ChoiceField(
                label=f"Dot {number} of {FREE_DOTS}", choices=choices, initial=action
            )

    def clean(self) -> dict[str, Any]:
        placed: list[str] = []
        for name, action in list(self.cleaned_data.items()):
            if action and all_dots(self.her_court, placed)[action] >= MOST_STARTING_DOTS:
                full = f"{action.capitalize()} has {MOST_STARTING_DOTS} dots already, and none starts higher."
                self.add_error(name, full)
            elif action:
                placed.append(action)
        return {"free_dots": placed}


class AbilityForm(StepForm):
    ability = forms.ChoiceField(widget=RuleCards, label="Choose one. Heart XP earns her more")

    def prepare(self) -> None:
        draft = self.draft
        rules = abilities_of(self.book, self.her_court)
        suggested = ideas.first_ability(self.her_court.key)
        if draft.ability in [rule.key for rule in rules]:
            is_put_off = not draft.choice and self.book[draft.ability].details.choose == "princess"
            self.initial[f"ability:{draft.ability}"] = LATER if is_put_off else draft.choice
        else:
            self.initial["ability"] = suggested
        rules.sort(key=lambda rule: rule.key != suggested)
        offer_abilities(self, "ability", rules, friends=list(others_than(self.viewer, draft).items()))
        about = self.fields["ability"].widget.about
        if suggested in about:
            about[suggested]["note"] = "easy to play"

    def clean(self) -> dict[str, Any]:
        key = self.cleaned_data.get("ability")
        return {"ability": key, "choice": ability_picked(self, "ability", key).choice} if key else {}


class CompanyForm(StepForm, ChoosesCompanions):
    template_name = "princesses/making/_company.html"

    companion = forms.ChoiceField(
        widget=RuleCards, required=False, label="A companion", help_text="She can also find one in play."
    )
    scar = forms.ChoiceField(widget=RuleCards, required=False, label="Heart scar")

    def prepare(self) -> None:
        self.offer_companions(self.book.of("companion"), none="None yet")
        offer_rules(self, "scar", self.book.of("scar"), none="None")
        name_field, options_field = self._fields_of(self.draft.companion)
        self.initial[name_field] = self.draft.companion_name
        self.initial[options_field] = self.draft.companion_options

    def clean(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"companion": "", "companion_name": "", "companion_options": []}
        for pick in self.take_companions():
            fields = {
                "companion": pick.rule,
                "companion_name": pick.name,
                "companion_options": list(pick.options),
            }
        return {**fields, "scar": self.cleaned_data.get("scar", "")}


class TieForm(StepForm):
    tie_words = Name(label="She…", required=False)
    tie_to = forms.ChoiceField(label="Whom?", required=False)

    def prepare(self) -> None:
        others = others_than(self.viewer, self.draft)
        offer(self, "tie_to", [("", "Nobody yet"), *others.items()])
        if not others:
            self.fields["tie_to"].help_text = "She is the first. Her sheet takes ties once others have come."

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("tie_to") and data.get("tie_words") == "" and self.data.get("go") != "back":
            self.add_error("tie_words", "Say what she is to her, or choose nobody.")
        return data


class FinishForm(MoveForm):
    """It asks only what there is a choice about."""

    kingdom = RowField(label="Home kingdom", help_text="She uses its Tier and its boons.")
    predecessor = RowField(label="She succeeds", required=False)
    holder = RowField(label="Held by", required=False)
    is_npc = forms.BooleanField(label="She is an NPC", required=False)

    def __init__(self, request: Request, draft: PrincessDraft) -> None:
        super().__init__(request)
        self.homes = kingdoms(self.viewer)
        retired = awaiting_successors(self.viewer)
        offer_rows(self, "kingdom", self.homes)
        offer_rows(self, "predecessor", retired, none="Nobody")
        holder = draft.holder
        for princess in retired:
            if princess.ref == draft.succeeds:
                self.initial = {"predecessor": princess.ref, "kingdom": princess.kingdom.ref}
                holder = holder or princess.holder
        self.initial.update({"holder": holder.ref if holder else None, "is_npc": draft.is_npc})
        if len(self.homes) < 2:
            del self.fields["kingdom"]
        if not retired:
            del self.fields["predecessor"]
        if self.viewer.is_gm:
            offer_holders(self)
        else:
            del self.fields["holder"], self.fields["is_npc"]

    def arguments(self) -> dict[str, Any]:
        return {"kingdom": self.homes[0] if self.homes else None, **self.cleaned_data}


STEP_FORMS: dict[str, Callable[[Request, PrincessDraft], MoveForm]] = {
    "court": CourtForm,
    "name": NameForm,
    "looks": LooksForm,
    "ways": WaysForm,
    "actions": ActionsForm,
    "ability": AbilityForm,
    "company": CompanyForm,
    "tie": TieForm,
}
