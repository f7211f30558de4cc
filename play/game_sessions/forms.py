from typing import Any

from django import forms

from campaigns.engine.edits import version_of
from campaigns.forms.base import Chips, MoveForm, Number
from campaigns.web.guard import Request
from catalogue.rules.actions import TRACKS, labelled
from play.game_sessions.queries.advancement import Ending, princess_triggers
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
        self.triggers = princess_triggers(princess)
        for trigger in self.triggers:
            self.fields[trigger.name] = _xp_field(trigger)
        self.order_fields([trigger.name for trigger in self.triggers])
        choices = [("", "As above"), *labelled(TRACKS)]
        for trigger in self.triggers:
            field = forms.ChoiceField(label=trigger.label, choices=choices, required=False)
            self.fields[f"{trigger.name}-track"] = field
        self.folded = tuple(f"{trigger.name}-track" for trigger in self.triggers)  # type: ignore[misc]

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        earned = {}
        for trigger in self.triggers:
            track = data[f"{trigger.name}-track"] or data["track"]
            earned[trigger.name] = (data[trigger.name], track)
        return {"earned": earned}


class EndingForm(MoveForm):
    folded = tuple(TALLIES)
    fold_label = "Tallies for Elementals & Monsters"

    versions = forms.CharField(widget=forms.HiddenInput, required=False, max_length=2000)

    def __init__(self, request: Request, ending: Ending) -> None:
        super().__init__(request)
        self.triggers = ending.triggers
        for trigger in self.triggers:
            self.fields[trigger.name] = _xp_field(trigger)
        for name, label in TALLIES.items():
            self.fields[name] = Number(0, 999, label=label, initial=ending.tallies[name])
        shown = ending.checklist.items()
        self.initial["versions"] = " ".join(f"{name}:{version_of(value)}" for name, value in shown)

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        versions = {}
        for pair in data["versions"].split():
            name, _, version = pair.partition(":")
            versions[name] = version
        return {
            "triggers": {trigger.name: data[trigger.name] for trigger in self.triggers},
            "tallies": {name: data[name] for name in TALLIES},
            "versions": versions,
        }
