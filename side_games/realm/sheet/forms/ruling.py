import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, RowField, offer_rows
from campaigns.web.guard import Request
from side_games.realm.models import Realm
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.checks import BOOST_PRICE, USUAL_DC
from side_games.realm.rules.stats import MOST_FUNDING, MOST_STAT, STATS
from side_games.realm.sheet.queries.forecast import Forecast, forecast

_FORECAST_FROM = ("stat", "dc", "edge", "boost", "bonus")


class RealmForm(MoveForm):
    """A form about one realm, whose choices depend on the world."""

    def __init__(self, request: Request, realm: Realm, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.realm = realm
        self.atlas = Atlas(self.viewer.campaign)
        self.prepare()

    def prepare(self) -> None:
        """Offer its choices."""

    def others(self) -> list[Realm]:
        return [each for each in self.atlas.realms if each != self.realm]


class RealmCheckForm(RealmForm):
    folded = ("doing", "dc", "bonus", "faces")

    stat = forms.ChoiceField(
        choices=[(stat, stat.capitalize()) for stat in STATS], initial=STATS[0], widget=Chips
    )
    edge = forms.TypedChoiceField(
        label="Roll",
        choices=[(0, "Plain"), (1, "Advantage"), (-1, "Disadvantage")],
        coerce=int,
        initial=0,
        widget=Chips,
    )
    boost = Number(0, MOST_STAT, initial=0)
    doing = Name(label="What it is for", required=False)
    dc = Number(0, MOST_STAT, blank=USUAL_DC, initial=USUAL_DC, label="Against")
    bonus = Number(-MOST_STAT, MOST_STAT, initial=0, label="Circumstances", help_text="Added to the roll.")
    faces = Name(20, label="Real dice", required=False, help_text="Type each d20's face, such as 17 4.")

    def prepare(self) -> None:
        self.fields["boost"].help_text = f"Each +1 costs {BOOST_PRICE} Funding, of {self.realm.funding}."
        if not (self.viewer.is_gm or self.viewer.campaign.real_dice):
            self.fields["faces"].widget = forms.HiddenInput()

    def clean_faces(self) -> tuple[int, ...]:
        typed = self.cleaned_data["faces"].replace(",", " ").split()
        if not all(re.fullmatch(r"[1-9]|1[0-9]|20", face) for face in typed):
            raise ValidationError("Each face is a number from 1 to 20, with a space between two.")
        return tuple(map(int, typed))

    def forecast(self) -> Forecast | None:
        try:
            chosen = {name: self.fields[name].clean(self[name].value()) for name in _FORECAST_FROM}
        except ValidationError:
            return None
        return forecast(self.atlas, self.realm, **chosen)


class GiftForm(RealmForm):
    to = RowField()
    amount = Number(1, MOST_FUNDING, required=True, initial=1, label="Funding")
    reason = Name(label="What it is for", required=False)

    def prepare(self) -> None:
        offer_rows(self, "to", self.others())
        self.fields["amount"].help_text = f"{self.realm.name} has {self.realm.funding}."


class LeaderFields(MoveForm):
    name = Name()
    office = Name(required=False, help_text="Such as Treasurer or General.")
    is_ruler = forms.BooleanField(required=False, label="Rules the realm")
    is_npc = forms.BooleanField(required=False, initial=True, label="Is not a player's character")


class NewLeaderForm(LeaderFields, RealmForm):
    pass


class LeaderForm(LeaderFields, EditForm):
    pass
