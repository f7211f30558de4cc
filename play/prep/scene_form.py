"""The one form in which a scene is written, with any new people, place, clock and handout that it needs."""

from dataclasses import dataclass
from typing import Any

from django import forms

from campaigns import limits
from campaigns.access import visible
from campaigns.engine.edits import Edits, version_of
from campaigns.forms.base import Name, Number, RowField, Text, TickChips, offer, offer_rows
from campaigns.journal.forms import linkable
from campaigns.journal.queries import people_by_name, with_secrecy
from campaigns.models import CampaignRow, JournalEntry, Picture
from campaigns.rules.text import fold_name
from campaigns.web.guard import Request
from campaigns.world.places import Places
from play.models import PlannedScene, Prop
from play.prep import building
from play.prep.forms import clock_fields
from play.prep.outline import Outline, SceneOutline
from play.prep.scenes import Contents, NewThreat
from play.rolls.forms.scene import TermsForm

_OWN_FIELDS = ("name", "notes", "place", "position", "effect", "their_tier", "scale", "in_the_wilds")


def _label(row: CampaignRow) -> str:
    if isinstance(row, Picture):
        return f"Picture: {row.caption or row.entry.name}"
    if isinstance(row, Prop):
        return f"{row.name} (Tier {row.tier})"
    assert isinstance(row, JournalEntry)
    return with_secrecy(row)


@dataclass(frozen=True)
class Fold:
    label: str
    fields: list[forms.BoundField]
    count: int = 0
    """Of those that the scene has already."""

    @property
    def has_errors(self) -> bool:
        return any(field.errors for field in self.fields)


class Rows(forms.MultipleChoiceField):
    """Any number of the rows offered. Those that are in the scene come first."""

    def __init__(self, label: str) -> None:
        super().__init__(label=label, widget=TickChips, required=False)

    def offer(self, rows: list[Any], ticked: dict[str, str]) -> None:
        self.rows = {row.ref: row for row in sorted(rows, key=lambda row: row.ref not in ticked)}
        self.choices = [(ref, _label(row)) for ref, row in self.rows.items()]

    def clean(self, value: Any) -> list[Any]:
        # An entry may have been removed since the form was drawn, and its box cannot then be unticked.
        return [self.rows[ref] for ref in dict.fromkeys(value or []) if ref in self.rows]


class PlannedSceneForm(TermsForm):
    name = Name()
    notes = Text(label="Notes, for GMs only", rows=3, comments=True)
    place = forms.ChoiceField(label="Where", required=False)
    new_place = Name(label="Or a new place", required=False, validators=[linkable])
    in_the_wilds = forms.BooleanField(label="It is in the wild lands", required=False)
    threat = RowField(label="The threat", required=False)
    new_threat = Name(label="Or a new threat", required=False)
    new_threat_tier = Number(0, 10, label="Its Tier", initial=1)
    new_threat_is_person = forms.BooleanField(label="Give her a page in the journal", required=False)
    cast = Rows("Who is there")
    new_people = Text(building.MOST_PARTS * limits.NAME, 2, links=False, label="New people, one on each line")
    handouts = Rows("To put on show")
    new_handout = Name(label="A new handout's title", required=False, validators=[linkable])
    new_handout_text = Text(label="What it says", rows=3)
    # The parts that the form showed, so that it drops only those which the GM unticked.
    shown = forms.CharField(widget=forms.HiddenInput, required=False, max_length=2000)

    def __init__(self, request: Request, scene: PlannedScene) -> None:
        """`scene` is unsaved if it is to be a new one."""
        super().__init__(request, scene)
        self.fields.update({f"clock_{name}": field for name, field in clock_fields().items()})
        self.fields["clock_name"] = Name(label="A new clock", required=False)
        for name in ("clock_segments", "clock_is_hostile", "clock_visibility"):
            self.fields[name].required = False
        # The styles show its Tier only once it has a name.
        self.fields["new_threat"].widget.attrs["placeholder"] = "Its name"
        self.fields["new_place"].widget.attrs["placeholder"] = "Its name"
        self.fields["their_tier"].help_text = "A threat brings her own."
        outline = Outline(scene.affair)
        self.scene = next((each for each in outline.scenes if each.row == scene), SceneOutline(scene, None))
        places = Places(self.viewer)
        offer(self, "place", [("", "Nowhere in particular"), *places.choices()])
        self._offer_cast(outline)
        self._offer_handouts()
        # A place or a threat whose entry has gone looks like none, and stays unless the GM chooses another.
        if scene.place not in places.by_ref:
            self.initial["place"] = ""
        self.initial["versions"] += "".join(
            f" {name}:{version_of(self.initial.get(name, ''))}" for name in ("place", "threat")
        )
        self.initial["shown"] = " ".join([*self._in_cast.values(), *self._in_handouts.values()])

    def _offer_cast(self, outline: Outline) -> None:
        # From the reference of what each box stands for, to that of its part.
        self._in_cast = {member.who.ref: member.part.ref for member in self.scene.cast}
        plain = [threat for threat in outline.threats if not threat.whom]
        offered = [*(member.who for member in self.scene.cast), *plain, *people_by_name(self.viewer)]
        offer_rows(self, "threat", offered, none="None", label=_label)
        self._offer("cast", offered, self._in_cast)
        if self.scene.faced:
            self.initial["threat"] = self.scene.faced.who.ref

    def _offer_handouts(self) -> None:
        self._in_handouts = {(each.picture or each.entry).ref: each.part.ref for each in self.scene.handouts}
        entries = visible(self.viewer, JournalEntry).defer("text", "links")
        pictures = visible(self.viewer, Picture).select_related("entry").defer("entry__text", "entry__links")
        offered = sorted([*entries, *pictures], key=lambda row: fold_name(_label(row)))
        self._offer("handouts", offered, self._in_handouts)

    def _offer(self, name: str, rows: list[Any], ticked: dict[str, str]) -> None:
        field = self.fields[name]
        assert isinstance(field, Rows)
        field.offer(rows, ticked)
        self.initial[name] = list(ticked)

    def _bound(self, *names: str) -> list[forms.BoundField]:
        """Without a list that has nothing to tick."""
        fields = [self[name] for name in names]
        return [each for each in fields if not isinstance(each.field, Rows) or each.field.rows]

    def main_fields(self) -> list[forms.BoundField]:
        threat = ("threat", "new_threat", "new_threat_tier", "new_threat_is_person")
        return self._bound("name", "notes", "place", "new_place", *threat, "position", "effect")

    def folds(self) -> list[Fold]:
        handouts = self._bound("handouts", "new_handout", "new_handout_text")
        return [
            Fold("Cast", self._bound("cast", "new_people"), len(self.scene.cast)),
            Fold(
                "Clocks", self._bound(*(f"clock_{name}" for name in clock_fields())), len(self.scene.clocks)
            ),
            Fold("Handouts", handouts, len(self.scene.handouts)),
            Fold("Tier, scale and the wilds", self._bound("their_tier", "scale", "in_the_wilds")),
        ]

    def clean_new_people(self) -> list[str]:
        names = [line.strip() for line in self.cleaned_data["new_people"].splitlines() if line.strip()]
        if len(names) > building.MOST_PARTS:
            raise forms.ValidationError(f"A scene's cast holds at most {building.MOST_PARTS}.")
        if any(len(name) > limits.NAME for name in names):
            raise forms.ValidationError(f"Each name can have at most {limits.NAME} characters.")
        for name in names:
            linkable(name)
        return names

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("new_threat_is_person") and data.get("new_threat"):
            try:
                linkable(data["new_threat"])
            except forms.ValidationError as error:
                self.add_error("new_threat", error)
        if data.get("new_handout_text") and data.get("new_handout") == "":
            self.add_error("new_handout", "Give the handout a title.")

    def _threat(self) -> Any:
        data = self.cleaned_data
        if data["new_threat"]:
            return NewThreat(data["new_threat"], data["new_threat_tier"], data["new_threat_is_person"])
        return data["threat"]

    def _new_clock(self) -> dict[str, Any]:
        if not self.cleaned_data["clock_name"]:
            return {}
        given = {name: self.cleaned_data[f"clock_{name}"] for name in clock_fields()}
        # Whatever is left empty takes its default.
        given["segments"] = given["segments"] or ""
        return {name: value for name, value in given.items() if value != ""}

    def _dropped(self) -> list[str]:
        data = self.cleaned_data
        kept = [self._in_cast.get(row.ref) for row in data["cast"]]
        kept += [self._in_handouts.get(row.ref) for row in data["handouts"]]
        present = {*self._in_cast.values(), *self._in_handouts.values()}
        return [ref for ref in data["shown"].split() if ref in present and ref not in kept]

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        edits = super().arguments()["edits"]
        is_as_shown = version_of(self.data.get("threat", "")) == edits.versions.get("threat")
        contents = Contents(
            keeps_threat=is_as_shown and not data["new_threat"],
            cast=[row for row in data["cast"] if row.ref not in self._in_cast],
            handouts=data["handouts"],
            dropped=self._dropped(),
            threat=self._threat(),
            new_place=data["new_place"],
            new_people=data["new_people"],
            new_handout=data["new_handout"],
            new_handout_text=data["new_handout_text"],
            new_clock=self._new_clock(),
        )
        own = Edits({name: data[name] for name in _OWN_FIELDS}, edits.versions)
        return {"edits": own, "contents": contents}
