from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from campaigns.forms.base import MoveForm, Number, RowField, StyledForm, offer_rows
from campaigns.models import Member
from campaigns.people import people
from campaigns.queries import ChronicleFilter
from campaigns.rules.chronicle_kinds import KINDS

_UNKNOWN = {"invalid_choice": "That is not one of the choices."}


class ChronicleFilterForm(StyledForm, forms.Form):
    person = RowField(required=False)
    kind = forms.ChoiceField(
        choices=[("", "Anything"), *KINDS.items()], required=False, error_messages=_UNKNOWN
    )

    def __init__(self, viewer: Member, query: QueryDict) -> None:
        super().__init__(query)
        latest = viewer.campaign.game_session
        out_of_range = f"Game sessions go from 1 to {latest}."
        messages = {"min_value": out_of_range, "max_value": out_of_range}
        session = Number(1, latest, blank=None, label="Game session", error_messages=messages)
        session.widget.attrs["placeholder"] = f"All {latest}" if latest > 1 else "All"
        self.fields = {"session": session, **self.fields}
        # Those who have left are still in its pages.
        everyone = people(viewer)
        offer_rows(self, "person", everyone, none="Anyone")
        # A link that was made before she rejoined names her old seat.
        for person, seats in everyone.items():
            if any(seat.ref == query.get("person") for seat in seats):
                self.data = query.copy()
                self.data["person"] = person.ref

    def chosen_filter(self) -> ChronicleFilter:
        chosen = self.cleaned_data
        return ChronicleFilter(chosen["session"], chosen["person"], chosen["kind"])

    def query(self) -> str:
        """What a link adds to keep these filters."""
        chosen = {name: self.data[name] for name in self.fields if self.data.get(name)}
        return f"?{urlencode(chosen)}" if chosen else ""


class StarForm(MoveForm):
    is_starred = forms.BooleanField(label="A moment to remember", required=False)
