from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, RowField, Text, offer_rows
from campaigns.web.guard import Request
from play.people.queries import affairs_to_come
from play.threads.turning import ROLL, Scheme, schemes

_TICKS = [("", "Leave it"), ("1", "+1"), ("2", "+2"), ("3", "+3"), ("-1", "−1")]
MOST_OWN_RUMOURS = 20


class PullForm(MoveForm):
    affair = RowField(required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "affair", affairs_to_come(self.viewer), none="A new affair")


class TurnForm(MoveForm):
    """A row of chips for each clock."""

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.schemes = schemes(self.viewer)
        for scheme in self.schemes:
            choices = [(ROLL, "Roll"), *_TICKS] if scheme.leader else _TICKS
            is_due = scheme.leader and not (scheme.has_moved or scheme.is_full)
            self.fields[scheme.clock.ref] = forms.ChoiceField(
                label=scheme.clock.name,
                choices=choices,
                required=False,
                initial=ROLL if is_due else "",
                widget=Chips,
            )

    def rows(self) -> list[tuple[Scheme, forms.BoundField]]:
        return [(scheme, self[scheme.clock.ref]) for scheme in self.schemes]

    def arguments(self) -> dict[str, Any]:
        return {"turns": {ref: turn for ref, turn in self.cleaned_data.items() if turn}}


class RumoursForm(MoveForm):
    """A rumour to reword for each clock. Only those of clocks that players know of start ticked."""

    own = Text(
        limits.TALK, rows=3, label="Rumours of your own", help_text="One to a line. They need not be true."
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.schemes = schemes(self.viewer)
        for scheme in self.schemes:
            ref = scheme.clock.ref
            is_news = scheme.has_moved and scheme.clock.visibility != "secret"
            self.fields[f"send-{ref}"] = forms.BooleanField(
                label="Send this", required=False, initial=is_news
            )
            label = f"The rumour of {scheme.clock.name}"
            self.fields[f"text-{ref}"] = Text(2 * limits.SENTENCE, rows=3, label=label, initial=scheme.rumour)

    def rows(self) -> list[tuple[Scheme, forms.BoundField, forms.BoundField]]:
        return [
            (each, self[f"text-{each.clock.ref}"], self[f"send-{each.clock.ref}"]) for each in self.schemes
        ]

    def clean_own(self) -> list[str]:
        rumours = [line.strip() for line in self.cleaned_data["own"].splitlines() if line.strip()]
        if len(rumours) > MOST_OWN_RUMOURS:
            raise forms.ValidationError(f"Send at most {MOST_OWN_RUMOURS} at a time.")
        return rumours

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = [
            data[text.name] for _scheme, text, send in self.rows() if data[send.name] and data[text.name]
        ]
        return {"rumours": [*chosen, *data["own"]]}
