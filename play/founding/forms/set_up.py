"""The form that overwrites a kingdom's numbers, for a game that moves in from paper."""

from typing import Any

from django import forms

from campaigns.engine.edits import Edits, version_of
from campaigns.engine.refusals import digest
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


def _tick_box(label: str) -> forms.Field:
    return forms.BooleanField(required=False, label=label)


class SetUpForm(MoveForm):
    """Every number of a kingdom. A box that is left empty changes nothing."""

    template_name = "play/founding/_set_up_form.html"

    # The page sends it once more for each time that boxes have joined the form.
    versions = forms.Field(widget=forms.MultipleHiddenInput, required=False)

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request)
        # For each field's name, the row and the column that it edits.
        self.boxes: dict[str, tuple[Tracked, str]] = {}
        # Each section's name and heading, with the names of the fields under it.
        self.sections: list[tuple[str, str, list[str]]] = []
        self.relations = relations(kingdom)
        self._add_kingdom(kingdom)
        for relation in self.relations:
            self._start_section(relation.ref, str(relation))
            self._add_box(relation, "level", _number("Relations", WAR, ALLIED))
            self._add_box(relation.clock, "filled", _ticks(relation.clock))
        self._start_section("clocks", "Clocks")
        for clock in table_clocks(self.viewer):
            self._add_box(clock, "filled", _ticks(clock, clock.name))
        for princess in kingdom.princesses.all():
            self._start_section(princess.ref, princess.name)
            for track, length in XP_TRACKS.items():
                self._add_box(princess, f"{track}_xp", _number(f"{track.capitalize()} XP", 0, length - 1))

    def _add_kingdom(self, kingdom: Kingdom) -> None:
        self._start_section("kingdom", "The kingdom")
        self._add_box(self.viewer.campaign, "game_session", _number("Game session number", 1, 9999))
        for name, stat in STATS.items():
            self._add_box(kingdom, name, _number(stat.label, stat.low, stat.high))
        self._add_box(kingdom, "improvements_owed", _number("Improvements owed"))
        self._add_box(kingdom, "subjects_owed", _number("Subject groups owed"))
        self._add_box(kingdom, "shield_problems", _number("Shield problems"))
        self._add_box(kingdom, "focus", forms.ChoiceField(required=False, label="Focus"))
        self._add_box(kingdom, "shield_damaged", _tick_box("The shields are damaged"))
        self._add_box(kingdom, "fallen", _tick_box("The kingdom has fallen"))
        offer_rules(self, f"{kingdom.ref}-focus", book_of(kingdom.campaign).of("focus", retired_too=True))

    def _start_section(self, name: str, heading: str) -> None:
        self.sections.append((name, heading, []))

    def _add_box(self, row: Tracked, column: str, field: forms.Field) -> None:
        # The campaign is the only row with no ref.
        name = f"{getattr(row, 'ref', 'campaign')}-{column}"
        self.fields[name] = field
        self.initial[name] = getattr(row, column)
        self.boxes[name] = (row, column)
        _name, _heading, names = self.sections[-1]
        names.append(name)

    def shown_sections(self) -> list[tuple[str, str, list[forms.BoundField]]]:
        return [
            (name, heading, [self[box] for box in boxes]) for name, heading, boxes in self.sections if boxes
        ]

    def shown_versions(self) -> str:
        if self.is_bound:
            return " ".join(self["versions"].data or ())
        return " ".join(f"{name}:{version_of(self.initial[name])}" for name in self.boxes)

    def boxes_stamp(self) -> str:
        return digest(*self.boxes)

    def arguments(self) -> dict[str, Any]:
        versions: dict[str, str] = {}
        for pair in " ".join(self.cleaned_data["versions"] or ()).split():
            name, _, version = pair.partition(":")
            # The first is from when its box was drawn.
            versions.setdefault(name, version)
        edits: dict[Tracked, Edits] = {}
        for name, (row, column) in self.boxes.items():
            if self.cleaned_data[name] not in (None, ""):
                edit = edits.setdefault(row, Edits({}))
                edit.values[column] = self.cleaned_data[name]
                if name in versions:
                    edit.versions[column] = versions[name]
        return {"edits": edits}
