from typing import Any

from django import forms

from campaigns.forms.base import Chips, EditForm, MoveForm, Name
from campaigns.web.guard import Request
from catalogue.forms.choosing import RuleTicks, ask_choices, choice_made, offer_rules
from catalogue.queries import book_of
from catalogue.rules.actions import SUBJECT_TRAITS, labelled
from catalogue.rules.entries import Rule
from catalogue.rules.targets import Target
from kingdoms.forms.sheet import payment_field, set_up_field
from kingdoms.models import Kingdom, Quirk, Subject
from kingdoms.queries.kingdoms import kingdom_modifiers

# Each field, with the kind of entry that it offers.
_KINDS = {"strengths": "strength", "weaknesses": "weakness"}


class _SubjectFields(MoveForm):
    folded = tuple(_KINDS)
    fold_label = "Strengths and weaknesses: up to two of each, as many of one as of the other"

    name = Name(label="Type", help_text="Such as Bakers, Miners or Librarians.")
    trait = forms.ChoiceField(choices=labelled(SUBJECT_TRAITS), widget=Chips)
    strengths = forms.MultipleChoiceField(required=False, widget=RuleTicks)
    weaknesses = forms.MultipleChoiceField(required=False, widget=RuleTicks)

    def offer_quirks(self, kingdom: Kingdom, held: list[Quirk]) -> None:
        book = book_of(kingdom.campaign)
        modifiers = kingdom_modifiers(kingdom)

        def note(rule: Rule) -> str:
            return "free" if modifiers.concerning(rule.key).grants(Target.FREE_STRENGTH) else ""

        for name, kind in _KINDS.items():
            own = [quirk for quirk in held if book[quirk.rule].kind == kind]
            own_keys = [quirk.rule for quirk in own]
            self.initial[name] = own_keys
            for quirk in own:
                self.initial[f"{name}:{quirk.rule}"] = quirk.choice
            # One that the rules have retired stays on offer to a group that has it.
            rules = [
                rule for rule in book.of(kind, retired_too=True) if not rule.retired or rule.key in own_keys
            ]
            offer_rules(self, name, rules, note=note)
            ask_choices(self, name, book)

    def clean(self) -> dict[str, Any]:
        picked = [(name, key) for name in _KINDS for key in self.cleaned_data.pop(name, ())]
        self.cleaned_data["quirks"] = {key: choice_made(self, name, key) for name, key in picked}
        return self.cleaned_data


class NewSubjectForm(_SubjectFields):
    are_fairies = forms.BooleanField(label="They are fairies, outside the limit", required=False)

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request)
        self.fields["is_free"] = payment_field(request)
        self.fields["is_set_up"] = set_up_field(request)
        if "fairies" in request.GET:
            self.initial.update({"are_fairies": True, "name": "Fairies"})
        if not kingdom_modifiers(kingdom).grants(Target.FAIRIES):
            del self.fields["are_fairies"]
        self.offer_quirks(kingdom, [])


class SubjectForm(EditForm, _SubjectFields):
    def __init__(self, request: Request, subject: Subject) -> None:
        super().__init__(request, subject)
        self.offer_quirks(subject.kingdom, list(subject.quirks.all()))

    def arguments(self) -> dict[str, Any]:
        edits = super().arguments()["edits"]
        return {"quirks": edits.values.pop("quirks"), "edits": edits}
