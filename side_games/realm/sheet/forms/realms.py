"""The GM's forms for a realm as a whole."""

from typing import Any

from django import forms

from campaigns.access import visible
from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, RowField, offer_rows
from campaigns.models import Role
from campaigns.queries import members
from campaigns.rules.sums import counted
from campaigns.web.guard import Request
from catalogue.queries import book_of
from kingdoms.models import Kingdom
from side_games.realm.models import Hex, Realm
from side_games.realm.models.realm import COLOURS
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import MOST_FUNDING, MOST_STAT, STATS
from side_games.realm.sheet.queries.sites import survey

_NOBODY = "None: a neighbour that the GM runs"
_NOBODY_ELSE = "Nobody else"


def _stat() -> Number:
    return Number(-MOST_STAT, MOST_STAT, required=True)


class FoundRealmForm(MoveForm):
    folded = (*STATS, "funding")
    fold_label = "Starting numbers"

    kingdom = RowField(required=False, help_text="The players of its princesses run the realm.")
    claimant = RowField(
        required=False, label="Run instead by", help_text="One player alone, such as a rival in one kingdom."
    )
    name = Name(required=False, help_text="Left empty, it takes the kingdom's name.")
    ruler = Name()
    capital = Name(label="First settlement")
    site = RowField(
        label="Where", help_text="It gets this hex's whole area. The proposal is far from others."
    )
    economy = _stat()
    loyalty = _stat()
    stability = _stat()
    funding = Number(0, MOST_FUNDING, required=True)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        atlas = Atlas(self.viewer.campaign)
        book = book_of(self.viewer.campaign)
        taken = {each.kingdom_id for each in atlas.realms}
        kingdoms = [each for each in visible(self.viewer, Kingdom) if each.pk not in taken]
        offer_rows(self, "kingdom", kingdoms, _NOBODY)
        offer_rows(self, "claimant", members(self.viewer).filter(role=Role.PLAYER), _NOBODY_ELSE)
        land = survey(atlas)
        at = {each.place: each for each in atlas.all(Hex)}
        proposed = land.propose()

        def label(site: Hex) -> str:
            size = counted(len(atlas.area_of[site.place]), "hex", "hexes")
            text = f"{site}: {book[site.terrain].name}, {size}"
            if site.place == proposed:
                text += " (proposed)"
            return text

        offer_rows(self, "site", [at[place] for place in land.open_places()], label=label)
        if proposed is None:
            self.fields["site"].help_text = "No hex is free. Make a map, or free some land on it."
        self.initial = {name: getattr(Realm(), name) for name in self.folded} | {
            "kingdom": kingdoms[0].ref if kingdoms else "",
            "site": at[proposed].ref if proposed else "",
        }

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("name") == "":
            if data.get("kingdom"):
                data["name"] = data["kingdom"].name
            else:
                self.add_error("name", "A neighbour needs a name.")
        return data


class OverrideRealmForm(EditForm):
    folded = ("name", "state", "kingdom", "claimant", "silent_turns", "colour")
    fold_label = "Name, state and who runs it"

    economy = _stat()
    loyalty = _stat()
    stability = _stat()
    funding = Number(0, MOST_FUNDING, required=True)
    armies = Number(1, MOST_STAT, required=True)
    name = Name()
    state = forms.ChoiceField(choices=Realm.State.choices, widget=Chips)
    kingdom = RowField(required=False, help_text="The players of its princesses run the realm.")
    claimant = RowField(required=False, label="Run instead by")
    silent_turns = Number(0, 9999, label="Turns without a proclamation")
    colour = forms.TypedChoiceField(choices=[(n, f"Colour {n + 1}") for n in range(COLOURS)], coerce=int)

    def __init__(self, request: Request, realm: Realm) -> None:
        super().__init__(request, realm)
        offer_rows(self, "kingdom", visible(self.viewer, Kingdom), _NOBODY)
        players = list(members(self.viewer).filter(role=Role.PLAYER))
        if realm.claimant and realm.claimant not in players:
            players.append(realm.claimant)
        offer_rows(self, "claimant", players, _NOBODY_ELSE)
