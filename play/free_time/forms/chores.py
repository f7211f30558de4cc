"""What is asked in Free Time and Winding Down when there is no roll."""

from collections.abc import Iterable

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, Name, RowField, offer_rows, refuse_comments
from campaigns.web.guard import Request
from catalogue.rules.actions import ACTIONS, TRACKS, labelled
from kingdoms.models import Subject
from kingdoms.rules.subjects import HARM
from princesses.models import Princess
from princesses.queries import active


def happened_field() -> forms.Field:
    return Name(
        limits.SENTENCE,
        label="What happened?",
        required=False,
        help_text="A line for the recap, if you like.",
        validators=[refuse_comments],
    )


class ChoreForm(MoveForm):
    happened = happened_field()


class TrackForm(MoveForm):
    track = forms.ChoiceField(label="Mark XP in", choices=labelled(TRACKS), widget=Chips)


class TrainForm(TrackForm):
    happened = happened_field()


class GiftForm(MoveForm):
    friend = RowField(label="For", help_text="She can spend it on something done with an Insight Action.")

    def __init__(self, request: Request, princess: Princess) -> None:
        super().__init__(request)
        offer_rows(self, "friend", active(princess.kingdom))


class SubjectGroupForm(MoveForm):
    subject = RowField(label="Subjects")
    happened = happened_field()

    def __init__(self, request: Request, subjects: Iterable[Subject]) -> None:
        super().__init__(request)
        offer_rows(self, "subject", subjects, label=lambda each: f"{each.name} ({HARM[each.harm]})")


class WeaponForm(MoveForm):
    weapon = Name(label="Her new weapon", required=False, help_text="Leave it empty for one like the last.")
    happened = happened_field()


class SomethingElseForm(MoveForm):
    text = Name(limits.SENTENCE, label="What she does")
    action = forms.ChoiceField(
        label="With", choices=[("", "No particular Action"), *labelled(ACTIONS)], required=False
    )
    happened = happened_field()


class PromptForm(MoveForm):
    prompt = Name(
        limits.SENTENCE, label="Talk about", required=False, help_text="Leave it empty to draw a prompt."
    )
