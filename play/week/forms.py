from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, Name, Number
from campaigns.forms.time_zones import ZoneField
from campaigns.models import DateAnswer, GameDate
from campaigns.models.dates import LONGEST_GAME_SESSION
from campaigns.web.guard import Request
from play.week.rules import MOST_YEARS_AHEAD, UnclearTime, moment_of


class WallTime(forms.Field):
    """A day and a time as typed, in no zone yet."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def to_python(self, value: Any) -> datetime | None:
        if not value:
            return None
        try:
            typed = datetime.strptime(value.strip().replace("T", " "), "%Y-%m-%d %H:%M")
        except ValueError:
            raise ValidationError("Give a day and a time, such as 2030-03-01 19:30.") from None
        this_year = timezone.now().year
        if typed.year < this_year - 1:
            raise ValidationError("That time has passed.")
        if typed.year > this_year + MOST_YEARS_AHEAD:
            raise ValidationError(f"Choose a day before the end of {this_year + MOST_YEARS_AHEAD}.")
        return typed


class _TimesForm(MoveForm):
    """Its wall times are cleaned into moments, in the zone that is chosen beside them."""

    zone = ZoneField(label="In the time zone", help_text="Everyone sees the time in her own.")
    hours = Number(1, LONGEST_GAME_SESSION, blank=3, initial=3, label="Hours")
    place = Name(limits.SENTENCE, label="Where", required=False, help_text="An address, or a call's link.")

    def __init__(self, request: Request, zone: str, like: GameDate | None) -> None:
        super().__init__(request, initial={"zone": zone})
        if like:
            self.initial.update(hours=like.hours, place=like.place)
        self.wall_times = [name for name, field in self.fields.items() if isinstance(field, WallTime)]
        self.order_fields(self.wall_times)

    def clean(self) -> None:
        zone = self.cleaned_data.get("zone")
        for name in self.wall_times:
            if not (zone and self.cleaned_data.get(name)):
                continue
            try:
                self.cleaned_data[name] = moment_of(self.cleaned_data[name], zone)
            except UnclearTime as unclear:
                self.add_error(name, str(unclear))
                continue
            if self.cleaned_data[name] <= timezone.now():
                self.add_error(name, "That time has passed.")

    def arguments(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("hours", "place")}


class DateForm(_TimesForm):
    starts_at = WallTime(label="Day and time")

    def __init__(self, request: Request, zone: str, like: GameDate | None) -> None:
        super().__init__(request, zone, like)
        if zone and like and like.state == GameDate.State.SET and like.starts_at > timezone.now():
            self.initial["starts_at"] = like.starts_at.astimezone(ZoneInfo(zone))

    def arguments(self) -> dict[str, Any]:
        return {**super().arguments(), "starts_at": self.cleaned_data["starts_at"]}


class OfferForm(_TimesForm):
    first = WallTime(label="A time")
    second = WallTime(label="Or", required=False)
    third = WallTime(label="Or else", required=False)

    def arguments(self) -> dict[str, Any]:
        times = [self.cleaned_data[name] for name in self.wall_times if self.cleaned_data[name]]
        return {**super().arguments(), "times": times}


class AnswerForm(MoveForm):
    reply = forms.ChoiceField(label="Can you come?", choices=DateAnswer.Reply, widget=Chips)
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)
