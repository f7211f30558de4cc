from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, Name
from campaigns.models import Boundary


class BoundaryForm(MoveForm):
    text = Name(limits.SENTENCE, label="Add one", help_text="Nobody is told who added it, not even a GM.")
    kind = forms.ChoiceField(label="It is a", choices=Boundary.Kind, initial=Boundary.Kind.LINE, widget=Chips)
