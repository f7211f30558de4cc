from django import forms

from campaigns.forms.base import EditForm, MoveForm, Name, Text


class AccountForm(EditForm):
    account = Text(rows=8, label="Our own account")


class TitleForm(EditForm):
    title = Name(required=False, help_text="Leave it empty to call the game session after its affair.")


class LineForm(MoveForm):
    part = forms.SlugField(max_length=10, widget=forms.HiddenInput)
