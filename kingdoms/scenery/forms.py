from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.template.loader import render_to_string

from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, offer
from campaigns.web.guard import Request
from kingdoms.models import Kingdom
from kingdoms.scenery import crests
from kingdoms.scenery.picture import Picture
from kingdoms.scenery.plots import MOST_PLOTS
from kingdoms.scenery.state import State
from kingdoms.scenery.terrains import TERRAINS


class TerrainForm(MoveForm):
    landscape = forms.ChoiceField(label="Terrain", widget=Chips)

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request, initial={"landscape": kingdom.drawn_terrain.name})
        choices = []
        for terrain in TERRAINS.values():
            state = State(tier=kingdom.tier, wild=0)
            sample = Picture(kingdom.name, terrain, kingdom.crest, state, key=f"sample-{terrain.name}")
            choices.append(
                (terrain.name, render_to_string("kingdoms/scenery/_sample.html", {"picture": sample}))
            )
        offer(self, "landscape", choices)


class CrestForm(MoveForm):
    shape = forms.ChoiceField(widget=Chips)
    colour = forms.ChoiceField(widget=Chips)
    charge = forms.ChoiceField(label="Emblem", widget=Chips)
    trim = forms.ChoiceField(label="Colour of the emblem and the border", widget=Chips)

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request, initial=asdict(kingdom.crest))
        for part, names in crests.PARTS.items():
            samples = {
                name: {"crest": replace(kingdom.crest, **{part: name}), "name": name} for name in names
            }
            template = "kingdoms/scenery/_crest_choice.html"
            offer(
                self, part, [(name, render_to_string(template, sample)) for name, sample in samples.items()]
            )


class BuildingForm(EditForm):
    name = Name(required=False, label="Its name", help_text="Such as The Copper Kettle.")
    # The page draws this as a button for each plot. They count from 1, as people do.
    plot_number = Number(1, MOST_PLOTS, blank=None)

    def open_fields(self) -> list[forms.BoundField]:
        return [self["name"]]

    def arguments(self) -> dict[str, Any]:
        number = self.cleaned_data.pop("plot_number")
        return super().arguments() | {"plot": None if number is None else number - 1}
