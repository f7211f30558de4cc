from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import EditForm, Either, MoveForm, Name, Number, RowField, Text
from campaigns.web.guard import Request
from catalogue.forms.choosing import RuleCards, ask_choices, choice_made, offer_rules
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from kingdoms.models import Asset, Kingdom
from kingdoms.queries.experts import has_expert, possible_experts


class KingdomForm(EditForm):
    name = Name()
    coterie = Name(required=False, help_text="What the princesses call themselves, if anything.")
    terrain = Text(rows=2)
    castle = Text(rows=2)
    notes = Text()


class ChangeStatForm(MoveForm):
    delta = Number(-limits.COUNTER, required=True, label="Gain or lose", help_text="A loss is below zero.")
    reason = Name(label="Why", required=False)


def payment_field(request: Request) -> forms.Field:
    return Either("Free: a gift, or set-up", "With an advance", label="Gained", initial="free" in request.GET)


def set_up_field(request: Request) -> forms.Field:
    """Whether the form was opened from the set-up page."""
    return forms.BooleanField(required=False, widget=forms.HiddenInput, initial="set-up" in request.GET)


def asset_note_field() -> forms.Field:
    return Name(limits.SENTENCE, required=False, label="What does it look like?")


def expert_field(request: Request) -> dict[str, forms.Field]:
    """Nothing, while the journal has nobody to offer."""
    people = possible_experts(request.viewer)
    if not people:
        return {}
    field = RowField(label="Who is the expert?", required=False, help_text="A person from the journal.")
    field.offer(people, none="Nobody in particular")
    return {"person": field}


class AssetNoteForm(EditForm):
    note = asset_note_field()

    def __init__(self, request: Request, asset: Asset) -> None:
        entry = book_of(asset.campaign)[asset.rule]
        super().__init__(request, asset, expert_field(request) if has_expert(entry) else None)
        if self.is_bound and "person" not in self.data:
            # A form that did not ask leaves the expert as she is.
            self.fields.pop("person", None)


class AssetForm(MoveForm):
    rule = forms.ChoiceField(label="Choose one", widget=RuleCards)
    note = asset_note_field()

    def __init__(self, request: Request, kingdom: Kingdom, kind: str, replacing: Asset | None = None) -> None:
        super().__init__(request)
        self.fields["is_free"] = payment_field(request)
        self.fields["is_set_up"] = set_up_field(request)
        book = book_of(kingdom.campaign)
        held = [asset.rule for asset in kingdom.assets.all() if asset != replacing]
        if replacing:
            self.initial.update(rule=replacing.rule, note=replacing.note)
            self.initial[f"rule:{replacing.rule}"] = replacing.choice

        def note(rule: Rule) -> str:
            if rule.details.requires and rule.details.requires not in held:
                return f"needs {book[rule.details.requires].name}"
            times = held.count(rule.key)
            if times == 0:
                return ""
            if times == 1 and rule.details.takes == 1:
                return "taken"
            return f"has {times}"

        offer_rules(self, "rule", book.of(kind), note=note)
        ask_choices(self, "rule", book)
        self._with_experts = {rule.key: rule.name for rule in book.of(kind) if has_expert(rule)}

    def offer_people(self, request: Request) -> None:
        if self._with_experts:
            self.fields.update(expert_field(request))
        if "person" in self.fields:
            self.fields["person"].help_text = f"Only for {' or '.join(self._with_experts.values())}."
            self.order_fields(["rule", "person"])

    def clean(self) -> dict[str, Any]:
        if rule := self.cleaned_data.get("rule"):
            self.cleaned_data["choice"] = choice_made(self, "rule", rule)
        if rule not in self._with_experts:
            self.cleaned_data.pop("person", None)
        return self.cleaned_data


class FocusForm(MoveForm):
    focus = forms.ChoiceField(widget=RuleCards)

    def __init__(self, request: Request, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        offer_rules(self, "focus", book_of(self.viewer.campaign).of("focus"))
