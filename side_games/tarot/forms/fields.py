from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.forms.base import Chips, TickChips
from side_games.tarot.models import Participant
from side_games.tarot.rules.cards import GROUPS, SUITS


class RealCard(forms.TypedChoiceField):
    def __init__(self, label: str = "Real card") -> None:
        groups = [(name, [(card.number, card.name) for card in cards]) for name, cards in GROUPS.items()]
        choices: list[Any] = [("", "None: draw one for me"), *groups]
        super().__init__(label=label, choices=choices, coerce=int, empty_value=None, required=False)


class Suit(forms.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            label="Skill", choices=[(suit, suit.title()) for suit in SUITS], widget=Chips, **kwargs
        )


class ParticipantsField(forms.MultipleChoiceField):
    """Any of the participants that the form offers."""

    widget = TickChips

    def clean(self, value: Any) -> list[Participant]:
        chosen = super().clean(value)
        return [row for ref, row in self.rows.items() if ref in chosen]

    def offer(self, rows: Iterable[Participant]) -> None:
        self.rows = {row.ref: row for row in rows}
        self.choices = [(ref, str(row)) for ref, row in self.rows.items()]


def offer_participants(form: forms.BaseForm, name: str, rows: Iterable[Participant]) -> None:
    field = form.fields[name]
    assert isinstance(field, ParticipantsField)
    field.offer(rows)
