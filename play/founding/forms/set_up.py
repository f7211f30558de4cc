from typing import Any

from django import forms

from campaigns.engine.edits import Edits, version_of
from campaigns.forms.base import MoveForm, Number
from campaigns.models import Clock, Tracked
from campaigns.queries import table_clocks
from campaigns.web.guard import Request
from catalogue.forms.choosing import offer_rules
from catalogue.queries import book_of
from factions.queries import relations
from factions.rules import ALLIED, WAR
from kingdoms.models import Kingdom
from kingdoms.rules.stats import STATS
from princesses.rules.sheet import XP_TRACKS


def _number(label: str, low: int = 0, high: int = 99) -> forms.Field:
    return Number(low, high, blank=None, label=label)


def _ticks(clock: Clock, label: str = "Clock") -> forms.Field:
    return _number(f"{label}, of {clock.segments}", 0, clock.segments)


class SetUpForm(MoveForm):
    """Every number of a kingdom. A box that is left empty changes nothing."""

    template_name = "play/founding/_set_up_form.html"

    versions = forms.CharField(widget=forms.HiddenInput, required=False, max_length=100_000)

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request)
        self.boxes: dict[str, tuple[Tracked, str]] = {}
        self.sections: list[tuple[str, list[str]]] = []
        self._section(
            "The kingdom",
            (self.viewer.campaign, "game_session", _number("Game session number", 1, 9999)),
            *((kingdom, name, _number(stat.label, stat.low, stat.high)) for name, stat in STATS.items()),
            (kingdom, "improvements_owed", _number("Improvements owed")),
            (kingdom, "subjects_owed", _number("Subject groups owed")),
            (kingdom, "shield_problems", _number("Shield problems")),
            (kingdom, "focus", forms.ChoiceField(required=False, label="Focus")),
            (kingdom, "shield_damaged", forms.BooleanField(required=False, label="The shields are damaged")),
            (kingdom, "fallen", forms.BooleanField(required=False, label="The kingdom has fallen")),
        )
        offer_rules(self, f"{kingdom.ref}-focus", book_of(kingdom.campaign).of("focus", retired_too=True))
        for each in relations(kingdom):
            self._section(
                str(each),
                (each, "level", _number("Relations", WAR, ALLIED)),
                (each.clock, "filled", _ticks(each.clock)),
            )
        self._section(
            "Clocks", *((clock, "filled", _ticks(clock, clock.name)) for clock in table_clocks(self.viewer))
        )
        for her in kingdom.princesses.all():
            self._section(
                her.name,
                *((her, f"{t}_xp", _number(f"{t.capitalize()} XP", 0, n - 1)) for t, n in XP_TRACKS.items()),
            )
        self.initial["versions"] = " ".join(f"{name}:{version_of(self.initial[name])}" for name in self.boxes)

    def _section(self, heading: str, *boxes: tuple[Tracked, str, forms.Field]) -> None:
        names = []
        for row, column, field in boxes:
            names.append(name := f"{getattr(row, 'ref', 'campaign')}-{column}")
            self.fields[name], self.boxes[name], self.initial[name] = (
                field,
                (row, column),
                getattr(row, column),
            )
        if names:
            self.sections.append((heading, names))

    def shown_sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(heading, [self[name] for name in names]) for heading, names in self.sections]

    def arguments(self) -> dict[str, Any]:
        versions = dict(pair.partition(":")[::2] for pair in self.cleaned_data["versions"].split())
        edits: dict[Tracked, Edits] = {}
        for name, (row, column) in self.boxes.items():
            if self.cleaned_data[name] not in (None, ""):
                edit = edits.setdefault(row, Edits({}))
                edit.values[column] = self.cleaned_data[name]
                if name in versions:
                    edit.versions[column] = versions[name]
        return {"edits": edits}
