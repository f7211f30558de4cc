"""Form fields that choose a rule entry."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.forms.base import offer
from catalogue.rules.entries import Rule


class RuleCards(forms.RadioSelect):
    """Each choice with its summary."""

    template_name = "forms/rule_cards.html"
    summaries: dict[str, str] = {}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return {
            **super().create_option(name, value, *args, **kwargs),
            "summary": self.summaries.get(value, ""),
        }


def offer_rules(form: forms.BaseForm, name: str, rules: Iterable[Rule], none: str = "") -> None:
    rules = list(rules)
    offer(form, name, ([("", none)] if none else []) + [(rule.key, rule.name) for rule in rules])
    if isinstance(widget := form.fields[name].widget, RuleCards):
        widget.summaries = {rule.key: rule.summary for rule in rules}
