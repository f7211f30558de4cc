from typing import Any

from django import forms

from campaigns.forms.base import Chips, EditForm, MoveForm, Number, Text
from campaigns.web.guard import Request
from catalogue.rules.actions import TRACKS, labelled
from play.game_sessions.queries.advancement import Ending, her_triggers
from play.game_sessions.rules.advancement import MOST_PER_TRIGGER, TALLIES, Trigger
from princesses.models import Princess


def _xp_field(trigger: Trigger) -> forms.Field:
    choices = list(zip(range(MOST_PER_TRIGGER + 1), ("No", "Once", "Often, or dramatically"), strict=True))
    return forms.TypedChoiceField(
        label=trigger.label, choices=choices, coerce=int, initial=trigger.xp, widget=Chips
    )


class ReviewForm(MoveForm):
    fold_label = "Split it between tracks"

    track = forms.ChoiceField(label="Mark it in", choices=labelled(TRACKS), initial="heart", widget=Chips)

    def __init__(self, request: Request, princess: Princess) -> None:
        super().__init__(request)
        self.triggers = her_triggers(princess)
        self.fields = {**{each.name: _xp_field(each) for each in self.triggers}, **self.fields}
        for each in self.triggers:
            choices = [("", "As above"), *labelled(TRACKS)]
            self.fields[f"{each.name}-track"] = forms.ChoiceField(
                label=each.label, choices=choices, required=False
            )
        self.folded = tuple(f"{each.name}-track" for each in self.triggers)  # type: ignore[misc]

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "earned": {
                t.name: (data[t.name], data[f"{t.name}-track"] or data["track"]) for t in self.triggers
            }
        }


class EndingForm(MoveForm):
    folded, fold_label = tuple(TALLIES), "Tallies for Elementals & Monsters"

    def __init__(self, request: Request, ending: Ending) -> None:
        super().__init__(request)
        self.triggers = ending.triggers
        self.fields.update({each.name: _xp_field(each) for each in self.triggers})
        self.fields.update(
            {
                name: Number(0, 999, label=label, initial=ending.tallies[name])
                for name, label in TALLIES.items()
            }
        )

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "triggers": {t.name: data[t.name] for t in self.triggers},
            "tallies": {name: data[name] for name in TALLIES},
        }


class AccountForm(EditForm):
    account = Text(rows=8, label="Our own account")
