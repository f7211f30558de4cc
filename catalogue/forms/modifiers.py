"""An entry's modifiers, as rows of a form."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from pydantic import ValidationError as Invalid

from catalogue.rules import vocabulary
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.entries import MOST_MODIFIERS, Modifier, mistakes
from catalogue.rules.labelled import Labelled
from catalogue.rules.targets import Target

_CONDITION_BOXES = {"when": 3, "unless": 2}
"""How many boxes a row has for each list of conditions: when0, when1 and so on."""
_ALWAYS_SHOWN = 3
"""The first fields of a row. The rest are folded away until one of them is used."""


def _grouped(members: type[Labelled], none: str) -> list[Any]:
    return [("", none), *members.grouped().items()]


class _Row(forms.Form):
    """Only draws and reads a row. `Modifier` checks it."""

    target = forms.ChoiceField(label="Changes", choices=_grouped(Target, "Nothing (drop this row)"))
    amount = forms.IntegerField(label="By")
    when0 = forms.ChoiceField(label="When", choices=_grouped(Condition, "Always"))
    when1 = forms.ChoiceField(label="And", choices=_grouped(Condition, "–"))
    when2 = forms.ChoiceField(label="And", choices=_grouped(Condition, "–"))
    unless0 = forms.ChoiceField(label="Unless", choices=_grouped(Condition, "–"))
    unless1 = forms.ChoiceField(label="Or", choices=_grouped(Condition, "–"))
    per = forms.ChoiceField(
        label="For each", choices=[("", "–"), *((each.value, each.label) for each in Count)]
    )
    offer = forms.CharField(label="Offer it as a tick-box that says")
    once = forms.ChoiceField(
        label="Usable", choices=[("", "any number of times"), *vocabulary.PERIODS.items()]
    )
    alone = forms.BooleanField(label="Does not stack")
    shared = forms.BooleanField(label="For every princess")


def _as_boxes(modifier: Mapping[str, Any]) -> dict[str, Any]:
    values = dict(modifier)
    for part in _CONDITION_BOXES:
        for number, condition in enumerate(modifier.get(part, ())):
            values[f"{part}{number}"] = condition
    return values


class ModifierRows(forms.Widget):
    template_name = "catalogue/_modifier_rows.html"
    use_fieldset = True

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        def row(number: object, modifier: Mapping[str, Any]) -> dict[str, Any]:
            form = _Row(
                prefix=f"{name}-{number}",
                initial=_as_boxes(modifier),
                use_required_attribute=False,
                label_suffix="",
            )
            fields = list(form)
            main = fields[:_ALWAYS_SHOWN]
            more = fields[_ALWAYS_SHOWN:]
            return {"main": main, "more": more, "has_more": any(field.value() for field in more)}

        # The empty one is for adding a modifier without a script.
        modifiers: list[Mapping[str, Any]] = [*(value or ()), {}]
        rows = [row(number, modifier) for number, modifier in enumerate(modifiers)]
        # The script copies the blank row, and puts its number in place of NUMBER.
        return {"rows": rows, "blank": row("NUMBER", {}), "most": MOST_MODIFIERS}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[dict[str, Any]]:
        rows = []
        for number in range(MOST_MODIFIERS + 1):
            form = _Row(data, prefix=f"{name}-{number}")
            row = {field.name: field.data for field in form if field.data}
            for part, boxes in _CONDITION_BOXES.items():
                names = [f"{part}{box}" for box in range(boxes)]
                chosen = [row.pop(box_name) for box_name in names if box_name in row]
                if chosen:
                    row[part] = chosen
            if "target" in row:
                rows.append(row)
        return rows


class ModifiersField(forms.Field):
    widget = ModifierRows

    def clean(self, value: Any) -> list[dict[str, Any]]:
        problems = []
        for number, row in enumerate(value, 1):
            try:
                Modifier.model_validate(row)
            except Invalid as error:
                problems += [f"Row {number}: {message}" for _, message in mistakes(error)]
        if problems:
            raise ValidationError(problems)
        return list(value)
