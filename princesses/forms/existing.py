"""A princess who already exists, typed in as she stands."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.forms.base import Name, Number, Text
from campaigns.web.guard import Request
from catalogue.forms.choosing import RuleTicks, offer_rules
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS
from princesses.forms.creation import NewPrincessForm
from princesses.forms.sheet import ADVANCES, OWED, number_field
from princesses.forms.traits import ability_picked, offer_abilities
from princesses.rules.creation import Pick
from princesses.rules.sheet import MOST_DOTS, MOST_SPARK, XP_TRACKS

MOST_BELIEFS = 20
_XP = tuple(f"{track}_xp" for track in XP_TRACKS)
_SECTIONS = {
    "": ("name", "pronouns", "court", "specialty", "weapon", "indulgence", "kingdom", "holder", "is_npc"),
    "Actions": (*ACTIONS, "has_boon_dots"),
    "Abilities": ("abilities",),
    "Companions": ("companion",),
    "Heart scars": ("first_scar", "scars"),
    "Stress, Spark and XP": ("stress", "spark", *_XP, *ADVANCES, *OWED),
    "Beliefs": ("beliefs",),
}


class ExistingPrincessForm(NewPrincessForm):
    template_name = "princesses/_existing_form.html"

    court = forms.ChoiceField()
    specialty = Name(required=False)
    weapon = Name(required=False)
    indulgence = Name(required=False)
    has_boon_dots = forms.BooleanField(
        label="These include any dots from her kingdom's boons", required=False, initial=True
    )
    abilities = forms.MultipleChoiceField(label="Tick all that she has", widget=RuleTicks, required=False)
    companion = forms.MultipleChoiceField(label="Tick all that she has", widget=RuleTicks, required=False)
    first_scar = forms.ChoiceField(label="The one that she began with", required=False)
    scars = forms.MultipleChoiceField(label="Those taken in play", widget=RuleTicks, required=False)
    stress = Number(initial=0)
    spark = Number(0, MOST_SPARK, blank=MOST_SPARK, initial=MOST_SPARK)
    beliefs = Text(links=False, help_text=f"One on each line, up to {MOST_BELIEFS}.")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        book = book_of(self.viewer.campaign)
        for track, length in XP_TRACKS.items():
            # A full track has already become an advance.
            self.fields[f"{track}_xp"] = number_field(f"{track}_xp", length - 1, initial=0)
        for action in ACTIONS:
            self.fields[action] = number_field(action, MOST_DOTS, initial=0)
        for name in (*ADVANCES, *OWED):
            self.fields[name] = number_field(name, limits.COUNTER, initial=0)
        offer_rules(self, "court", book.of("court"))
        offer_abilities(self, "abilities", book.of("ability"))
        offer_rules(self, "first_scar", book.of("scar"), none="None")
        offer_rules(self, "scars", book.of("scar"))
        self.offer_companions(book.of("companion"))

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (title, [self[name] for name in names if name in self.fields])
            for title, names in _SECTIONS.items()
        ]

    def clean_beliefs(self) -> list[str]:
        beliefs = [line.strip() for line in self.cleaned_data["beliefs"].splitlines() if line.strip()]
        if len(beliefs) > MOST_BELIEFS or any(len(belief) > limits.SENTENCE for belief in beliefs):
            raise ValidationError(f"At most {MOST_BELIEFS} beliefs, of {limits.SENTENCE} characters each.")
        return beliefs

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        # `dict.fromkeys` drops repeats and keeps the order.
        abilities = dict.fromkeys(data.pop("abilities", ()))
        scars = dict.fromkeys(data.pop("scars", ()))
        first_scar = data.pop("first_scar", "")

        picks = [ability_picked(self, "abilities", key) for key in abilities]
        picks += self.take_companions()
        if first_scar:
            picks.append(Pick(first_scar, from_the_start=True))
        picks += [Pick(key) for key in scars if key != first_scar]
        return {"holder": self.viewer, "picks": picks, **data}
