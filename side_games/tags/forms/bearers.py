import re
from typing import Any

from django import forms

from campaigns import limits
from campaigns.access import visible
from campaigns.forms.base import (
    Chips,
    EditForm,
    Either,
    MoveForm,
    Name,
    Number,
    RowField,
    TickChips,
    offer_rows,
)
from campaigns.models import Member, Role
from campaigns.web.guard import Request
from side_games.tags.models import Bearer, Status
from side_games.tags.rules import statuses
from side_games.tags.rules.rolls import MIGHTS


class Phrases(Name):
    """Tags and statuses, with commas between them."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(limits.SENTENCE, required=False, **kwargs)

    def clean(self, value: Any) -> list[str]:
        phrases = [each.strip() for each in super().clean(value).split(",") if each.strip()]
        if any(len(each) > limits.NAME for each in phrases):
            raise forms.ValidationError(f"Each has at most {limits.NAME} characters.")
        if any(re.search(r"-\d+$", each) and not statuses.read(each)[1] for each in phrases):
            raise forms.ValidationError("A status has a name and a tier from 1 to 6, such as steady-2.")
        return phrases


def _might_field() -> forms.Field:
    choices = list(enumerate(MIGHTS))
    return forms.TypedChoiceField(label="Might", choices=choices, coerce=int, initial=0, widget=Chips)


def _offer_players(form: MoveForm) -> None:
    players = visible(form.viewer, Member).filter(removed_at=None, role=Role.PLAYER)
    offer_rows(form, "holder", players, "The GM")


class _PhrasesForm(MoveForm):
    helpful = Phrases(label="Helps the heroes", help_text="Tags and statuses, such as: keen eyes, steady-2")
    hindering = Phrases(label="Hinders the heroes", help_text="Such as: thick fog, tired-1")


class MarksForm(_PhrasesForm):
    single_use = forms.BooleanField(label="These tags are single-use", required=False)

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["helpful"] or self.cleaned_data["hindering"]):
            self.add_error("helpful", "Name at least one tag or status.")


_FIELDS_LEFT_OUT = {
    "hero": ("secret", "limits"),
    "scene": ("holder", "limits", "might"),
    "challenge": ("holder",),
}


class NewBearerForm(_PhrasesForm):
    name = Name()
    limits = Phrases(help_text="The statuses that overcome it, such as: wounded-4, charmed-3")
    might = _might_field()
    holder = RowField(label="Played by", required=False)
    secret = forms.BooleanField(label="Keep it secret until I reveal it", required=False)
    field_order = ["name", "limits"]

    def __init__(self, request: Request, kind: str) -> None:
        super().__init__(request)
        _offer_players(self)
        for name in _FIELDS_LEFT_OUT[kind]:
            del self.fields[name]

    def clean_limits(self) -> list[tuple[str, int]]:
        found = [statuses.read(each) for each in self.cleaned_data["limits"]]
        if not all(tier for _, tier in found):
            raise forms.ValidationError("Give each Limit a tier from 1 to 6, such as wounded-4.")
        return found


class BearerForm(EditForm):
    name = Name()
    might = _might_field()
    holder = RowField(label="Played by", required=False)

    def __init__(self, request: Request, bearer: Bearer) -> None:
        super().__init__(request, bearer)
        _offer_players(self)
        if bearer.princess:
            del self.fields["name"]
        if bearer.princess or not bearer.is_hero:
            del self.fields["holder"]


class PutAwayForm(MoveForm):
    away = Either("Put away", "In play", label="It is")


class TagForm(EditForm):
    name = Name()
    helps = Either("Helps", "Hinders", label="For the heroes, it usually")
    scratched = forms.BooleanField(required=False)
    single_use = forms.BooleanField(label="Single-use", required=False)


class StatusForm(MoveForm):
    marks = forms.TypedMultipleChoiceField(
        label="Marked boxes",
        choices=[(box, box) for box in statuses.BOXES],
        coerce=int,
        required=False,
        widget=TickChips,
        help_text="With none, the status is gone.",
    )
    helps = Either("Helps", "Hinders", label="For the heroes, it usually")

    def __init__(self, request: Request, status: Status) -> None:
        super().__init__(request, initial={"marks": sorted(status.marks), "helps": status.helps})


class NudgeForm(MoveForm):
    delta = Number(-6, 6, required=True, label="Box to mark, or below zero to reduce")


class NewLimitForm(MoveForm):
    name = Name(label="Status", help_text="Such as wounded, charmed or progress.")
    tier = Number(1, 6, required=True, initial=3)
    also = Name(limits.SENTENCE, label="Other statuses that count", required=False, help_text="With commas.")


class LimitForm(EditForm, NewLimitForm):
    pass
