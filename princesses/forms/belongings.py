"""Beliefs, hold and items."""

from django import forms

from campaigns import limits
from campaigns.forms.base import EditForm, MoveForm, Name, Number


class BeliefForm(MoveForm):
    text = Name(limits.SENTENCE, label="She believes", help_text="Something that she does not doubt at all.")


class AlterBeliefForm(EditForm):
    text = Name(limits.SENTENCE, label="She now believes")


class HoldForm(MoveForm):
    name = Name(label="About what?")
    count = Number(1, required=True, initial=1, label="How much hold?")


class QuestionForm(MoveForm):
    question = Name(limits.SENTENCE, label="Her question", required=False, help_text="Or just ask it aloud.")


class ItemForm(MoveForm):
    name = Name(label="What is it?")
    is_fine = forms.BooleanField(label="It is fine", required=False)
    lasts_the_affair = forms.BooleanField(label="It only lasts the affair", required=False)
