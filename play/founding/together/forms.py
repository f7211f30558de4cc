from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, Name, Text, refuse_comments
from campaigns.models import Boundary
from campaigns.web.guard import Request
from play.founding.rules import TONE, Question


class AnswerForm(MoveForm):
    """Someone's own words, or the value of the card that she tapped."""

    def __init__(self, request: Request, question: Question) -> None:
        super().__init__(request)
        if question.takes == "story":
            self.fields["value"] = Text(limits.SENTENCE, rows=2, required=True, label=question.label)
        else:
            self.fields["value"] = Name(label=question.label)


class DecisionForm(AnswerForm):
    way = forms.ChoiceField(
        choices=[("draw", "Draw"), ("skip", "Skip")], required=False, widget=forms.HiddenInput
    )

    def __init__(self, request: Request, question: Question) -> None:
        super().__init__(request, question)
        self.fields["value"].required = not (self.data.get("way") or question.slug == TONE)


class WishForm(MoveForm):
    text = Name(limits.SENTENCE, label="Add your own")
    kind = forms.ChoiceField(label="It is a", choices=[(TONE, "Tone"), *Boundary.Kind.choices], widget=Chips)

    @property
    def is_tone(self) -> bool:
        return self.data.get("kind") == TONE

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if self.is_tone:
            # It goes into the journal.
            refuse_comments(text)
        return text

    def arguments(self) -> dict[str, Any]:
        return {"text": self.cleaned_data["text"]} if self.is_tone else self.cleaned_data
